import type { DiceStyle, Range } from '../rules/house-rules'
import { RANGE_NAMES } from '../rules/to-hit'

export const DICE_STYLE_NAMES: Record<DiceStyle, string> = {
  'plus-minus': 'Plus/minus',
  'one-die': 'One die each',
  middle: 'Middle die',
}

/** For a column or a choice, where the word “range” is already said. */
export const distanceName = (range: Range): string => RANGE_NAMES[range].replace(' range', '')
