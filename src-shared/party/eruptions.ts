import type { HouseRules } from '../rules/house-rules'
import {
  afterBacklash,
  burnOut,
  cannotErupt,
  changeHeals,
  comeDown,
  ENERGY_NAMES,
  erupt,
  eruptionEnding,
  sufferBacklash,
  type Being,
  type Energy,
} from '../rules/kaiju'
import { displayName, type Sheet } from '../rules/sheet'
import type { HistoryLine } from './history'

/* Eruptions and spending outside a fight. Each changes the vitals, and answers with its line of history. */

/** Whether energy is part of someone's play, as it is not for a plain human. */
export function usesEnergy({ nature, powers }: Sheet): boolean {
  return nature === 'kaiju' || nature === 'celestial' || powers.some(({ cost }) => cost > 0)
}

const told = (text: string): HistoryLine => ({ about: 'energy', text })

const followedBy = (line: HistoryLine, next: HistoryLine | undefined): HistoryLine =>
  next ? { ...next, text: `${line.text}. ${next.text}` } : line

/** For a roll that may itself end the eruption. Call `endIfSpent` once it stands. */
export function stakeEnergy(
  { vitals }: Being,
  points: Partial<Record<Energy, number>>,
  purpose: string,
): HistoryLine {
  const amounts = (['primal', 'celestial'] as const).flatMap((energy) => {
    const spent = Math.min(vitals[energy], points[energy] ?? 0)
    vitals[energy] -= spent
    return spent > 0 ? `${spent} ${ENERGY_NAMES[energy]}` : []
  })
  return told(`Spent ${amounts.join(' and ') || 'nothing'} ${purpose}`)
}

/** Spending the last Primal ends an eruption, just as burning it does. */
export function spendEnergy(
  being: Being,
  points: Partial<Record<Energy, number>>,
  purpose: string,
  rules: HouseRules,
): HistoryLine {
  return followedBy(stakeEnergy(being, points, purpose), endIfSpent(being, rules))
}

export function endingOf({ sheet }: Being, healed = false): string {
  return `The eruption ends: ${displayName(sheet)} ${eruptionEnding(sheet, healed)}`
}

/** After Primal has been spent, or set by hand. */
export function endIfSpent(being: Being, rules: HouseRules): HistoryLine | undefined {
  const healed = changeHeals(being.vitals, rules)
  return burnOut(being, rules) ? { ...told(endingOf(being, healed)), isNews: true } : undefined
}

/** Ends a line of history about a change of form that is yet to be made. */
export const healing = ({ vitals }: Being, rules: HouseRules): string =>
  changeHeals(vitals, rules) ? '. The change healed every wound' : ''

export function burnPrimal(being: Being, rules: HouseRules): HistoryLine {
  being.vitals.primal = Math.max(0, being.vitals.primal - 1)
  return spendEnergy(being, { celestial: 1 }, 'to burn 1 Primal', rules)
}

export function takeBacklash(being: Being): HistoryLine {
  sufferBacklash(being)
  return told(`A backlash raised Primal to ${being.vitals.primal}`)
}

export function beginEruption(
  being: Being,
  cause: 'choice' | 'backlash',
  rules: HouseRules,
): HistoryLine | undefined {
  // Whoever fails to resist erupts, even if they spent the backlash's Primal on the roll.
  if (cannotErupt(cause === 'backlash' ? afterBacklash(being).shaken : being, rules)) return undefined
  const healed = healing(being, rules)
  erupt(being, rules)
  const how = cause === 'choice' ? 'Erupted by choice' : 'Failed to resist, and erupted'
  return followedBy(told(how + healed), endIfSpent(being, rules))
}

/** `talker` is whoever talked the kaiju down, if it did not come down by itself. */
export function endEruption(being: Being, talker: string | null, rules: HouseRules): HistoryLine | undefined {
  if (!being.vitals.eruption) return undefined
  const healed = healing(being, rules)
  comeDown(being, rules)
  return told(
    `${talker === null ? 'Came down' : `Talked down by ${talker}`}, keeping ${being.vitals.primal} Primal${healed}`,
  )
}
