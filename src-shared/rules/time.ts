import type { HouseRules } from './house-rules'
import { bleed, bleedsOutWithin, wearOffConditions } from './injury'
import { burnByClock, burnOut, eruptionSecondsLeft, shedsWounds, type Being } from './kaiju'

export interface TimePassed {
  bledOut: boolean
  burntOut: boolean
  conditionsEnded: string[]
}

/** How much of this time someone can bleed for: where a change of form heals, only until their eruption ends. */
export function secondsBled(being: Being, seconds: number, rules: HouseRules): number {
  return being.vitals.eruption && shedsWounds(being, rules)
    ? Math.min(seconds, eruptionSecondsLeft(being.vitals))
    : seconds
}

export const bleedsToDeath = (being: Being, seconds: number, rules: HouseRules): boolean =>
  bleedsOutWithin(being.vitals, secondsBled(being, seconds, rules))

/** Runs all of someone's clocks outside combat rounds. */
export function passTime(being: Being, seconds: number, rules: HouseRules): TimePassed {
  const bleeding = secondsBled(being, seconds, rules)
  burnByClock(being.vitals, seconds)
  return {
    bledOut: bleed(being.vitals, bleeding),
    burntOut: burnOut(being, rules),
    conditionsEnded: wearOffConditions(being.vitals, seconds),
  }
}
