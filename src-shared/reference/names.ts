import type { DiceStyle, Range } from '../rules/house-rules'

export const DICE_STYLE_NAMES: Record<DiceStyle, string> = {
  'plus-minus': 'Plus/minus',
  'one-die': 'One die each',
  middle: 'Middle die',
}

export const RANGE_NAMES: Record<Range, string> = {
  'point-blank': 'Point-blank',
  short: 'Short',
  medium: 'Medium',
  long: 'Long',
  extreme: 'Extreme',
}
