import { areAllied, areFoes, isNeutral } from '../encounter/alliances'
import { copyFight } from '../encounter/copy-fight'
import { apply } from '../encounter/engine'
import type { FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { Refused } from '../encounter/refusal'
import { isDecided, isOut, isStanding } from '../encounter/roster'
import { resumeGenerator, rollDie, saveGenerator, type GeneratorState } from '../rules/dice'
import { bleedsOutIn, ROUND_SECONDS } from '../rules/injury'
import { awaitsCall, dueForCall, type Tactician } from './tactics'

export const MOST_ROUNDS = 100
/** Two fighters who can parry but not hit would counterattack for ever. */
const MOST_COUNTERS_IN_A_ROW = 20

export const DRAW_REASONS = {
  'no-harm': 'nobody left can harm a foe',
  'too-long': `it is still going after ${MOST_ROUNDS} rounds`,
  'all-out': 'everyone is out',
} as const
export type DrawReason = keyof typeof DRAW_REASONS

export interface Run {
  /** As it ended. */
  fight: Fight
  rounds: number
  /** Of allied sides, the first stands for all. */
  ending: { winner: string } | { draw: DrawReason }
}

/** The roster's order would otherwise decide who is ganged up on, the same one in every run. */
function shuffled(start: Fight, dice: GeneratorState): Fight {
  const fight = copyFight(start)
  const generator = resumeGenerator(dice)
  const { fighters } = fight
  for (let at = fighters.length - 1; at > 0; at--) {
    const other = rollDie(generator, at + 1) - 1
    ;[fighters[at], fighters[other]] = [fighters[other] as Fighter, fighters[at] as Fighter]
  }
  fight.generator = saveGenerator(generator)
  fight.asks = 'nobody'
  // Nobody is there to show the hidden, who would be spared for the whole fight.
  for (const fighter of fighters) fighter.hidden = false
  return fight
}

/** Whether a blow, an arrival, a change of form or a bleeding wound could still decide the fight. */
function canEnd(fight: Fight, tactician: Tactician, roundsLeft: number): boolean {
  return fight.fighters.some((fighter) => {
    if (isNeutral(fight, fighter)) return false
    if (!isStanding(fighter)) return !isOut(fighter) && !awaitsCall(fighter)
    if (fighter.vitals.eruption || tactician.wouldErupt(fight, fighter)) return true
    const isPrey = (other: Fighter): boolean =>
      isStanding(other) && areFoes(fight, fighter, other) && tactician.canHarm(fight, fighter, other)
    if (fight.fighters.some(isPrey) || tactician.hasOpening(fight, fighter)) return true
    return (bleedsOutIn(fighter.vitals) ?? Infinity) <= roundsLeft * ROUND_SECONDS
  })
}

/** Plays a fight from where it stands to its end, through the engine, and leaves `start` as it was. */
export function playFight(
  start: Fight,
  dice: GeneratorState,
  tactician: Tactician,
  watch?: (events: FightEvent[], fight: Fight) => void,
): Run {
  const fight = shuffled(start, dice)
  tactician.begin(fight)
  const roundsBefore = Math.max(0, start.round - 1)
  const hasReserves = fight.fighters.some(awaitsCall)
  let [checkedRound, counters] = [-1, 0]
  for (;;) {
    const rounds = fight.round - roundsBefore
    const atRest = fight.steps.length === 0
    const fighterIds = hasReserves && atRest ? dueForCall(fight) : null
    if (atRest && !fighterIds?.length) {
      if (rounds > MOST_ROUNDS) return { fight, rounds: MOST_ROUNDS, ending: { draw: 'too-long' } }
      if (isDecided(fight)) {
        const left = fight.fighters.find(
          (each) => !isOut(each) && !awaitsCall(each) && !isNeutral(fight, each),
        )
        const winner = left && fight.sides.find(({ id }) => areAllied(fight.sides, id, left.sideId))?.id
        return { fight, rounds, ending: winner === undefined ? { draw: 'all-out' } : { winner } }
      }
      if (rounds > checkedRound && !canEnd(fight, tactician, MOST_ROUNDS - rounds))
        return { fight, rounds, ending: { draw: 'no-harm' } }
      checkedRound = rounds
      counters = 0
    }
    const command = fighterIds?.length
      ? ({ type: 'call-in', fighterIds } as const)
      : tactician.next(fight, counters++ <= MOST_COUNTERS_IN_A_ROW)
    const { events, refusal } = apply(fight, command)
    if (refusal) throw new Refused(refusal)
    watch?.(events, fight)
  }
}
