import { GIANT_SIZE, hasGiantSize } from '../rules/profile'
import { MUNDANE_LIMIT, sameName } from '../rules/scores'
import type { Power, Sheet } from '../rules/sheet'

export const GIANT_SIZE_POWER: Power = { name: GIANT_SIZE, cost: 0, text: '' }
const AVERAGE_GIANT = 35

export function withGiantSize(sheet: Sheet, wanted: boolean): Power[] {
  if (wanted === hasGiantSize(sheet)) return sheet.powers
  return wanted
    ? [GIANT_SIZE_POWER, ...sheet.powers]
    : sheet.powers.filter(({ name }) => !sameName(name, GIANT_SIZE))
}

/** A first erupted form: the small one's traits with an average giant's Strength, and the power that allows it. */
export function withEruptedForm(sheet: Sheet): Pick<Sheet, 'erupted' | 'powers'> {
  const traits = {
    ...sheet.traits,
    Strength: { score: Math.max(AVERAGE_GIANT, sheet.traits.Strength.score), specialties: [] },
  }
  return { erupted: { traits, weapons: [], armor: { body: 0, head: 0 } }, powers: withGiantSize(sheet, true) }
}

/** A plain human's sheet has no place for powers. */
export function needsPowers({ nature, powers, erupted, traits }: Sheet): boolean {
  if (powers.length > 0 || erupted || nature === 'kaiju' || nature === 'celestial') return true
  return nature === 'human' && traits.Strength.score > MUNDANE_LIMIT
}
