import type { TacticalFight } from '@shared/encounter/fight'
import type { TacticalFighter } from '@shared/encounter/fighter'
import { coverFromShot, rangeOfShot } from '@shared/encounter/map/reach'
import { meansOf } from '@shared/encounter/narrate'
import { findScenery, gmLabels, hostOf, labelOf } from '@shared/encounter/roster'
import { smashTest } from '@shared/encounter/scenery'
import { armOf, intentText } from '@shared/encounter/tactical/intents'
import type { BlowOdds } from '@shared/encounter/tactical/odds'
import {
  bulkOf,
  currentIntent,
  defensiveRollOf,
  diceOf,
  inherentDefence,
  intentHarms,
} from '@shared/encounter/tactical/plans'
import { divisionOf } from '@shared/encounter/tactical/stakes'
import type { Intent } from '@shared/encounter/tactical/state'
import { percent } from '@shared/rules/chances'
import { isVehicle } from '@shared/rules/combatant'
import { coreDice } from '@shared/rules/core-dice'
import { handName } from '@shared/rules/dice'
import { modifiersText } from '@shared/rules/modifiers'
import { conditionOf } from '@shared/rules/powers'
import type { ReactNode } from 'react'
import { OfferButtons } from '../../fights/OfferButton'
import { Check } from '../../ui/fields'
import { RuleLink } from '../../ui/Sum'
import { EnergyBar } from '../fighter/EnergyBar'
import { comingBlow, reasonToCancel } from '../offers/resolve-offers'
import { Amount } from '../turn/Amount'
import { briefOdds, damageChance, slotOdds } from '../turn/brief-odds'
import { Duel } from '../turn/Duel'
import { MainButton } from '../turn/MainButton'
import { PowerNote } from '../turn/PowerNote'
import { CoverAmount, RangeSelect } from '../turn/RangeAndCover'
import type { TurnProps } from '../turn/turn-props'

function chancesOf(
  { hit, hurt, knockout, mortal }: BlowOdds,
  target: TacticalFighter,
): Record<string, number> {
  const ends: Record<string, number> = isVehicle(target)
    ? { Wrecks: knockout + mortal }
    : { 'Knocks out': knockout, 'Mortal blow': mortal }
  return { Hits: hit, 'Takes dice': hurt, ...ends }
}

/** Any action but an attack. */
function Deed({
  fight,
  fighter,
  intent,
}: {
  fight: TacticalFight
  fighter: TacticalFighter
  intent: Intent
}): ReactNode {
  if (intent.kind === 'task' || intent.kind === 'no-roll')
    return (
      <p>
        {intent.text || 'The declared action'}: a total of <b>{fight.count}</b>.
      </p>
    )
  const thing = intent.kind === 'smash' && findScenery(fight, intent.targetId)
  const chance =
    thing && damageChance(fight, smashTest(fight, fighter, armOf(fighter, intent, fight.rules), thing), thing)
  const detail = chance || (intent.penalty && `−${intent.penalty} to its next attack`) || intent.weapon
  return (
    <p>
      {intentText(intent, gmLabels(fight))}
      {thing && ` with ${meansOf(intent.weapon ?? '')}`}
      {detail && `: ${detail}`}.
    </p>
  )
}

/** The action whose number has come. */
export function Resolution({
  fight,
  send,
  fighter,
  aim,
  offers,
  inspect,
}: TurnProps<TacticalFight>): ReactNode {
  const intent = currentIntent(fight)
  const { target, total, modifiers = [], unrolled, rollToCome } = comingBlow(fight, aim) ?? {}
  const { situation, resistance } = aim.chosen
  const odds = target && slotOdds(fight, aim, target)
  const division = divisionOf(fight, fighter)
  const noFoe = intent?.kind === 'attack' && !target
  const hindrance = reasonToCancel(fight, aim)
  const [obvious, ...others] = offers.main

  return (
    <>
      <Duel fight={fight} acting={fighter} target={target} inspect={inspect} />
      <div className="card stack">
        {intent && target && odds ? (
          <>
            <p>
              {intent.weapon}: <b>{total}</b>
              {modifiers.length > 0 && ` (${modifiersText(modifiers)})`} against an{' '}
              <RuleLink topic="tactical">inherent defence</RuleLink> of{' '}
              <b>{unrolled ? handName(diceOf(target)) : inherentDefence(target)}</b>
              {unrolled && ', yet to be rolled'}
              {rollToCome && ', with a defensive roll to come'}. {labelOf(fight, target)} has{' '}
              {coreDice(bulkOf(target, fight.rules).dice)}.
            </p>
            {target.id !== intent.targetId && (
              <p className="callout select-tone">This is not the target that was declared.</p>
            )}
            <PowerNote
              fight={fight}
              user={fighter}
              target={target}
              arm={armOf(fighter, intent, fight.rules)}
              oddsAgainst={(other) => briefOdds(fight, aim, other)}
            />
            {!intentHarms(fighter, intent, target, fight.rules) &&
              !conditionOf(armOf(fighter, intent, fight.rules)) && (
                <p className="callout warn-tone">Only epic damage harms {labelOf(fight, target)}.</p>
              )}
            <dl className="question-chances">
              {Object.entries(chancesOf(odds, target)).map(([text, chance]) => (
                <div key={text}>
                  <dt>{text}</dt>
                  <dd>{percent(chance)}</dd>
                </div>
              ))}
            </dl>
            <div className="row wrap circumstances">
              {fight.map && armOf(fighter, intent, fight.rules).weapon.ranged && (
                <>
                  <RangeSelect
                    send={send}
                    fighterId={fighter.id}
                    targetIds={[target.id]}
                    value={rangeOfShot(fight, fighter, target) ?? 'short'}
                  />
                  <CoverAmount
                    send={send}
                    fighterId={fighter.id}
                    targetIds={[target.id]}
                    value={coverFromShot(fight, fighter, target)}
                  />
                </>
              )}
              <Amount
                label="Attack ±"
                value={situation}
                onChange={(value) => aim.choose({ situation: value })}
              />
              <Check
                label={defensiveRollOf(target) ? 'Resistance roll, in place of Defend' : 'Resistance roll'}
                value={resistance !== undefined}
                onChange={(on) => aim.choose({ resistance: on ? 0 : undefined })}
              />
              {resistance !== undefined && (
                <Amount
                  label="Its adjustment"
                  value={resistance}
                  onChange={(value) => aim.choose({ resistance: value })}
                />
              )}
            </div>
          </>
        ) : noFoe ? (
          <p>No foe is left for this attack.</p>
        ) : (
          intent && <Deed fight={fight} fighter={fighter} intent={intent} />
        )}
        {hindrance && <p className="callout warn-tone">{hindrance}</p>}
        {division && <p className="soft small-print">{division}</p>}
      </div>
      <div className="row wrap main-actions">
        {obvious && <MainButton offer={obvious} />}
        <OfferButtons offers={others} />
      </div>
      {offers.energy.length > 0 && <EnergyBar fighter={hostOf(fight, fighter)} offers={offers.energy} />}
    </>
  )
}
