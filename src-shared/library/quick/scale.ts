import { clamp } from '../../numbers'
import { rollDie, type Generator } from '../../rules/dice'
import { GIANT_LIMIT, MUNDANE_LIMIT } from '../../rules/scores'
import { AVERAGE_SCORE, TRAITS, type Rated, type Sheet, type Specialty, type Trait } from '../../rules/sheet'

export const POWER_LEVELS = [7, 10, 13, 16, 19, 22, 25] as const

/** A vehicle's Strength is its hull, which is the same however good its crew. */
export const isHull = ({ nature }: Sheet, trait: Trait): boolean =>
  nature === 'vehicle' && trait === 'Strength'

/** The best trait or skill on the human scale: the one that a power level sets. */
export function peakOf(sheet: Sheet): number {
  const traits = TRAITS.flatMap((trait) => (isHull(sheet, trait) ? [] : sheet.traits[trait]))
  const scores = [...traits, ...sheet.skills].map(({ score }) => score)
  return Math.max(1, ...scores.filter((score) => score <= MUNDANE_LIMIT))
}

/** Keeps specialties on their parent's scale. */
function within(specialties: Specialty[], parent: number, most: number): Specialty[] {
  return specialties.map(({ name, offset, specialties: narrower }) => {
    const score = clamp(parent + offset, 1, most)
    return { name, offset: score - parent, specialties: within(narrower, score, most) }
  })
}

/**
 * House rule: the best score moves to `level`, and the others follow by as much as they stand out, but by
 * a third at least. Each then varies by a point. Giants stay giants, and the small stay small.
 */
export function scaled(generator: Generator, rated: Rated, peak: number, level: number): Rated {
  const { score, specialties } = rated
  const wobble = rollDie(generator, 3) - 2
  const giant = score > MUNDANE_LIMIT
  const share = Math.max(1 / 3, (score - AVERAGE_SCORE) / Math.max(1, peak - AVERAGE_SCORE))
  const followed = Math.min(level, score + Math.round((level - peak) * share)) + wobble
  const moved = giant ? score + level - peak + wobble : score >= peak ? level + Math.max(0, wobble) : followed
  const [least, most] = giant ? [MUNDANE_LIMIT + 1, GIANT_LIMIT] : [1, MUNDANE_LIMIT]
  const result = clamp(moved, least, most)
  return { score: result, specialties: within(specialties, result, most) }
}
