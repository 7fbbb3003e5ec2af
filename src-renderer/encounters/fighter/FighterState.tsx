import { PRESENCES, type TacticalFighter } from '@shared/encounter/fighter'
import { bulkOf } from '@shared/encounter/tactical/plans'
import { upcoming } from '@shared/encounter/timeline'
import { LIMITS } from '@shared/limits'
import { guardOf, isVehicle } from '@shared/rules/combatant'
import { currentProfile } from '@shared/rules/kaiju'
import { DAMAGE_STATES } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'
import { OpeningChoice } from '../../fights/questions/OpeningChoice'
import { Button } from '../../ui/Button'
import { Check, Field, NumberInput, Select } from '../../ui/fields'
import { overruler, type FighterProps } from './overrule'

const PRESENCE_NAMES = {
  present: 'In the fight',
  waiting: 'In reserve',
  fled: 'Fled',
  surrendered: 'Surrendered',
}

function Figure({
  label,
  ...rest
}: {
  label: string
  value: number
  min?: number
  max?: number
  onChange: (value: number) => void
}): ReactNode {
  return (
    <Field label={label}>
      <NumberInput label={label} {...rest} />
    </Field>
  )
}

function CoreDice(props: FighterProps & { fighter: TacticalFighter }): ReactNode {
  const { core } = props.fighter
  const overrule = overruler(props)
  return (
    <>
      <Figure
        label="Core Dice"
        min={0}
        max={LIMITS.coreDice}
        value={core.dice}
        onChange={(dice) => overrule({ dice }, 'dice')}
      />
      <Figure
        label="When unhurt"
        min={1}
        max={LIMITS.coreDice}
        value={core.fullDice}
        onChange={(fullDice) =>
          overrule({ fullDice, dice: Math.max(0, fullDice - Math.max(0, core.fullDice - core.dice)) }, 'full')
        }
      />
      <Figure
        label="Endurance"
        value={bulkOf(props.fighter, props.fight.rules).endurance}
        onChange={(endurance) => overrule({ endurance }, 'endurance')}
      />
      <Figure label="Size" value={core.size} onChange={(size) => overrule({ size }, 'size')} />
      <Figure
        label="Turns of effort"
        min={0}
        value={core.effort}
        onChange={(effort) => overrule({ effort }, 'effort')}
      />
    </>
  )
}

function Countdown(props: FighterProps): ReactNode {
  const { fight, fighter } = props
  const overrule = overruler(props)
  const { scores } = currentProfile(fighter, fight.rules)
  const usual = guardOf({ ...fighter, defendsWith: null }, false, fight.rules)
  return (
    <>
      <Figure
        label="Rounds stunned"
        min={0}
        value={fighter.stunnedThrough === null ? 0 : fighter.stunnedThrough - fight.round + 1}
        onChange={(left) => overrule({ stunnedThrough: left > 0 ? fight.round + left - 1 : null }, 'stun')}
      />
      <Figure
        label="Speed boost"
        min={0}
        value={fighter.speed}
        onChange={(speed) => overrule({ speed }, 'speed')}
      />
      <Figure
        label="Distraction"
        min={0}
        value={fighter.distraction}
        onChange={(distraction) => overrule({ distraction }, 'distraction')}
      />
      <Field label="Defends in melee with">
        <Select
          label="Defends in melee with"
          value={fighter.defendsWith}
          options={[
            [null, `Usual: ${usual.name} ${usual.score}`],
            ...scores.map(({ name, score }) => [name, `${name} ${score}`] as const),
          ]}
          onChange={(defendsWith) => overrule({ defendsWith })}
        />
      </Field>
      <Check label="Reeling" value={fighter.reeling} onChange={(reeling) => overrule({ reeling })} />
      <OpeningChoice {...props} />
    </>
  )
}

export function FighterState(props: FighterProps): ReactNode {
  const { fight, send, fighter } = props
  const overrule = overruler(props)
  const at = upcoming(fight).find((turn) => turn.fighter === fighter)?.at
  return (
    <div className="row wrap ends">
      <Field label="Where">
        <Select
          label="Where"
          value={fighter.presence}
          options={PRESENCES.map((each) => [each, PRESENCE_NAMES[each]])}
          onChange={(presence) => overrule({ presence })}
        />
      </Field>
      {isVehicle(fighter) && (
        <Field label="Damage">
          <Select
            label="Damage"
            value={fighter.damage}
            options={DAMAGE_STATES.map((each) => [each, each])}
            onChange={(damage) => overrule({ damage })}
          />
        </Field>
      )}
      {(fight.order !== 'tactical' || at !== undefined) && (
        <Figure
          label={at === undefined ? 'Give a turn at count' : 'Next turn at count'}
          value={at ?? 0}
          onChange={(count) =>
            send({ type: 'place', fighterId: fighter.id, at: count || null }, `${fighter.id}/place`)
          }
        />
      )}
      {at !== undefined && (
        <Button onClick={() => send({ type: 'place', fighterId: fighter.id, at: null })}>
          Take the turn away
        </Button>
      )}
      {'core' in fighter ? <CoreDice {...props} fighter={fighter} /> : <Countdown {...props} />}
      {fighter.task && (
        <Button onClick={() => overrule({ task: null })}>
          Stop {fighter.task.type === 'muzzle' ? 'reloading' : 'first aid'}
        </Button>
      )}
      {'turn' in fighter && fighter.turn.owed && (
        <Button onClick={() => overrule({ owed: null })}>
          {fighter.turn.owed.reload ? 'Finish reloading now' : 'End the delay'}
        </Button>
      )}
      {fighter.grappling.length > 0 && (
        <Button onClick={() => overrule({ grappling: [] })}>End the grapple</Button>
      )}
    </div>
  )
}
