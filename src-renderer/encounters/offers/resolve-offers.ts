import type { Aim } from '@shared/encounter/aim'
import type { Command } from '@shared/encounter/commands'
import type { TacticalFight } from '@shared/encounter/fight'
import type { TacticalFighter } from '@shared/encounter/fighter'
import { findFighter, labelOf } from '@shared/encounter/roster'
import {
  currentIntent,
  defensiveRollOf,
  owesDefenceDice,
  stopsUnrolled,
} from '@shared/encounter/tactical/plans'
import type { CommandOffer } from '../../fights/offers'

/** The attack whose number has come, and what its target has yet to roll. */
export interface ComingBlow {
  target: TacticalFighter
  total: number
  /** Their inherent defence. */
  unrolled: boolean
  /** A defensive roll that could still matter. */
  rollToCome: boolean
}

export function comingBlow(fight: TacticalFight, { target: aimedAt, chosen }: Aim): ComingBlow | undefined {
  const target = findFighter(fight, aimedAt?.id ?? null)
  if (!target || currentIntent(fight)?.kind !== 'attack') return undefined
  const total = (fight.count ?? 0) + (chosen.situation ?? 0)
  const unrolled = owesDefenceDice(target, fight.rules)
  const rollToCome =
    Boolean(defensiveRollOf(target, chosen.resistance)) &&
    (unrolled || !stopsUnrolled(target, total, fight.rules))
  return { target, total, unrolled, rollToCome }
}

export function resolveOffers(fight: TacticalFight, aim: Aim): CommandOffer[] {
  const blow = comingBlow(fight, aim)
  const cancel: CommandOffer = { label: 'Cancel the action', key: 'P', command: { type: 'cancel' } }
  if (!blow && currentIntent(fight)?.kind === 'attack') return [{ ...cancel, key: 'Enter', otherKey: 'P' }]

  const { situation, resistance } = aim.chosen
  const command: Command = { type: 'resolve', targetId: blow?.target.id, situation, resistance }
  const byHand = { label: 'By hand', key: 'Shift+Enter', command: { ...command, byHand: true } }
  return [
    { label: blow ? `Attack ${labelOf(fight, blow.target)}` : 'Done', key: 'Enter', command },
    ...(blow?.unrolled || blow?.rollToCome ? [byHand] : []),
    cancel,
  ]
}
