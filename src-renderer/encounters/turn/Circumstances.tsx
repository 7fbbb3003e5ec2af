import { targetsOf, type Attack } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { findFighter, foesOf, hostOf, labelOf } from '@shared/encounter/roster'
import { burstsFor } from '@shared/encounter/strikes'
import { inGrapplingRange } from '@shared/rules/combatant'
import { spareEnergy } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import { BURST_BONUS, shotRange, SPLIT_BURST, type Strike } from '@shared/rules/to-hit'
import { memo, useRef, type ReactNode } from 'react'
import { useJoined } from '../../fights/offer-list'
import type { ChoiceOffer } from '../../fights/offers'
import type { Running } from '../../fights/running'
import { Check, Select, TextInput } from '../../ui/fields'
import { Amount } from './Amount'
import { CoverAmount, RangeSelect } from './RangeAndCover'
import type { Aim } from './use-aim'

interface CircumstancesProps {
  fight: Fight
  fighter: Fighter
  strike: Strike
  attack: Attack
  send: Running['send']
  choose: Aim['choose']
  toggles: ChoiceOffer[]
}

type AnyAttackProps = Pick<Attack, 'situation' | 'extraDamage' | 'primal'> &
  Pick<Aim, 'choose'> & { sparePrimal: number }

/** These are usually the same from one turn to the next, and are then not drawn again. */
const ForAnyAttack = memo(function ForAnyAttack({
  sparePrimal,
  choose,
  ...attack
}: AnyAttackProps): ReactNode {
  return (
    <>
      <Amount label="To hit ±" value={attack.situation} onChange={(situation) => choose({ situation })} />
      <Amount
        label="Damage ±"
        value={attack.extraDamage}
        onChange={(extraDamage) => choose({ extraDamage })}
      />
      {sparePrimal > 0 && (
        <Amount
          label="Spend Primal"
          min={0}
          max={sparePrimal}
          value={attack.primal}
          onChange={(primal) => choose({ primal })}
        />
      )}
    </>
  )
})

/** Only what can bear on this weapon is shown. */
export function Circumstances({
  fight,
  fighter,
  strike,
  attack,
  send,
  choose,
  toggles,
}: CircumstancesProps): ReactNode {
  const row = useRef<HTMLDivElement>(null)
  useJoined([
    {
      label: 'Circumstances',
      key: 'Shift+C',
      run: () => row.current?.querySelector<HTMLElement>(':enabled')?.focus(),
    },
  ])

  const { arm, defender } = strike
  const { ranged } = arm.weapon
  const grappling = inGrapplingRange(fighter, defender)
  const bursts = burstsFor(fight, fighter, arm)
  const others = foesOf(fight, fighter).filter(
    ({ id, zoneId }) => id !== attack.targetId && zoneId === findFighter(fight, attack.targetId)?.zoneId,
  )
  const shot = { send, fighterId: fighter.id, targetIds: targetsOf(attack) }
  return (
    <div className="row wrap circumstances" role="group" aria-label="Circumstances" ref={row}>
      {ranged && <RangeSelect {...shot} value={shotRange(strike)} grappling={grappling} />}
      {bursts.length > 0 && (
        <Select
          label="Burst"
          value={attack.burst}
          options={[
            [undefined, 'One shot'],
            ...bursts.map((burst) => [burst, `Burst of ${burst} (${signed(BURST_BONUS[burst])})`] as const),
          ]}
          onChange={(burst) => choose({ burst })}
        />
      )}
      {attack.burst === SPLIT_BURST && others.length > 0 && (
        <Select
          label="Second target"
          value={attack.secondTargetId}
          options={[
            [undefined, 'One target'],
            ...others.map((foe) => [foe.id, `Also ${labelOf(fight, foe)} (+0)`] as const),
          ]}
          onChange={(secondTargetId) => choose({ secondTargetId })}
        />
      )}
      {attack.style === 'called' && (
        <TextInput
          label="Location"
          placeholder="Where? hand, knee"
          size={14}
          value={attack.location ?? ''}
          onChange={(location) => choose({ location })}
        />
      )}
      {ranged && <CoverAmount {...shot} value={strike.how.cover} />}
      <ForAnyAttack
        situation={attack.situation}
        extraDamage={attack.extraDamage}
        primal={attack.primal}

        sparePrimal={spareEnergy(hostOf(fight, fighter), 'primal')}
        choose={choose}
      />
      {toggles.map(({ label, key, title, choices }) => (
        <Check
          key={key}
          label={label}
          aria-keyshortcuts={key}
          title={title}
          value={Object.values(choices).includes(false)}
          onChange={() => choose(choices)}
        />
      ))}
    </div>
  )
}
