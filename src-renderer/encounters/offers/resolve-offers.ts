import type { Aim } from '@shared/encounter/aim'
import type { Command } from '@shared/encounter/commands'
import type { TacticalFight } from '@shared/encounter/fight'
import type { TacticalFighter } from '@shared/encounter/fighter'
import { findFighter, gmLabels, isOut, labelOf } from '@shared/encounter/roster'
import {
  armOf,
  blowModifiers,
  intentObjection,
  intentText,
  isNeedlessMove,
} from '@shared/encounter/tactical/intents'
import {
  currentIntent,
  defensiveRollOf,
  owesDefenceDice,
  stopsUnrolled,
} from '@shared/encounter/tactical/plans'
import { sumOf, type Modifier } from '@shared/rules/modifiers'
import type { CommandOffer } from '../../fights/offers'

/** The attack whose number has come, and what its target has yet to roll. */
export interface ComingBlow {
  target: TacticalFighter
  total: number
  /** Range, cover and distraction, which the total includes. */
  modifiers: Modifier[]
  /** Their inherent defence. */
  unrolled: boolean
  /** A defensive roll that could still matter. */
  rollToCome: boolean
}

export function comingBlow(fight: TacticalFight, { target: aimedAt, chosen }: Aim): ComingBlow | undefined {
  const target = findFighter(fight, aimedAt?.id ?? null)
  const [attacker, intent] = [findFighter(fight, fight.actingId), currentIntent(fight)]
  if (!attacker || !target || intent?.kind !== 'attack') return undefined
  const modifiers = blowModifiers(fight, attacker, intent, target)
  const total = (fight.count ?? 0) + sumOf(modifiers) + (chosen.situation ?? 0)
  const unrolled = owesDefenceDice(target, fight.rules)
  const rollToCome =
    Boolean(defensiveRollOf(target, chosen.resistance)) &&
    (unrolled || !stopsUnrolled(target, total, fight.rules))
  return { target, total, modifiers, unrolled, rollToCome }
}

/** Why the action whose number has come is best cancelled; null where nothing speaks against it. */
export function reasonToCancel(fight: TacticalFight, { target }: Aim): string | null {
  const [fighter, intent] = [findFighter(fight, fight.actingId), currentIntent(fight)]
  if (!fighter || !intent) return null
  if (isNeedlessMove(fight, fighter, intent)) return 'The attack no longer needs this move.'
  if (intent.kind !== 'attack') return intentObjection(fight, fighter, intent)?.reason ?? null
  // Someone who is out is a target only by the GM's own choice.
  const objection =
    target && !isOut(target) && intentObjection(fight, fighter, { ...intent, targetId: target.id })
  return objection ? objection.reason : null
}

export function resolveOffers(fight: TacticalFight, aim: Aim): CommandOffer[] {
  const blow = comingBlow(fight, aim)
  const cancel: CommandOffer = { label: 'Cancel the action', key: 'P', command: { type: 'cancel' } }
  if (!blow && currentIntent(fight)?.kind === 'attack') return [{ ...cancel, key: 'Enter', otherKey: 'P' }]

  const { situation, resistance } = aim.chosen
  const command: Command = { type: 'resolve', targetId: blow?.target.id, situation, resistance }
  if (reasonToCancel(fight, aim))
    return [
      { ...cancel, key: 'Enter', otherKey: 'P' },
      { label: 'Do it anyway', key: 'Shift+Enter', command: { ...command, force: true } },
    ]
  const [fighter, intent] = [findFighter(fight, fight.actingId), currentIntent(fight)]
  const arm = fighter && intent && armOf(fighter, intent, fight.rules)
  const verb = arm?.power ? `${arm.key} on` : 'Attack'
  const isAimed = intent?.kind === 'smash' || intent?.kind === 'distract'
  const deed = isAimed ? intentText(intent, gmLabels(fight)) : 'Done'
  const byHand = { label: 'By hand', key: 'Shift+Enter', command: { ...command, byHand: true } }
  return [
    { label: blow ? `${verb} ${labelOf(fight, blow.target)}` : deed, key: 'Enter', command },
    ...(blow?.unrolled || blow?.rollToCome || currentIntent(fight)?.kind === 'smash' ? [byHand] : []),
    cancel,
  ]
}
