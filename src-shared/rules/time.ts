import type { HouseRules } from './house-rules'
import { bleed, wearOffConditions } from './injury'
import { burnByClock, burnOut, type Being } from './kaiju'

export interface TimePassed {
  bledOut: boolean
  burntOut: boolean
  conditionsEnded: string[]
}

/** Runs all of someone's clocks outside combat rounds. */
export function passTime(being: Being, seconds: number, rules: HouseRules): TimePassed {
  burnByClock(being.vitals, seconds)
  return {
    bledOut: bleed(being.vitals, seconds),
    burntOut: burnOut(being, rules),
    conditionsEnded: wearOffConditions(being.vitals, seconds),
  }
}
