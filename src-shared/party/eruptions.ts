import type { HouseRules } from '../rules/house-rules'
import { burnOut, changeHeals, eruptionEnding, type Being } from '../rules/kaiju'
import { displayName, type Sheet } from '../rules/sheet'
import type { HistoryLine } from './history'

// How an eruption ends outside a fight or a scene: by the clock, on the sheet, or in the dice tray.

/** Whether energy is part of someone's play, as it is not for a plain human. */
export function usesEnergy({ nature, powers }: Sheet): boolean {
  return nature === 'kaiju' || nature === 'celestial' || powers.some(({ cost }) => cost > 0)
}

/** Spending the last Primal ends an eruption, just as burning it does. */
export function spendPrimal(being: Being, points: number, purpose: string, rules: HouseRules): HistoryLine {
  const spent = Math.min(being.vitals.primal, points)
  being.vitals.primal -= spent
  const text = `Spent ${spent} Primal ${purpose}`
  const ending = endIfSpent(being, rules)
  return ending ? { ...ending, text: `${text}. ${ending.text}` } : { about: 'energy', text }
}

export function endingOf({ sheet }: Being, healed = false): string {
  return `The eruption ends: ${displayName(sheet)} ${eruptionEnding(sheet, healed)}`
}

/** After Primal has been spent, or set by hand. */
export function endIfSpent(being: Being, rules: HouseRules): HistoryLine | undefined {
  const healed = changeHeals(being, rules)
  return burnOut(being, rules) ? { about: 'energy', text: endingOf(being, healed), isNews: true } : undefined
}

/** Ends a line of history about a change of form that is yet to be made. */
export const healing = (being: Being, rules: HouseRules): string =>
  changeHeals(being, rules) ? '. The change healed every wound' : ''
