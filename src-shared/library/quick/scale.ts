import { clamp } from '../../numbers'
import { rollDie, type Generator } from '../../rules/dice'
import { GIANT_LIMIT, MUNDANE_LIMIT } from '../../rules/scores'
import {
  AVERAGE_SCORE,
  TRAITS,
  type Form,
  type Rated,
  type Sheet,
  type Specialty,
  type Trait,
} from '../../rules/sheet'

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
 * a third at least. `wobble` then varies each. Giants stay giants, and the small stay small.
 */
function moved({ score, specialties }: Rated, peak: number, level: number, wobble = 0): Rated {
  const giant = score > MUNDANE_LIMIT
  const share = Math.max(1 / 3, (score - AVERAGE_SCORE) / Math.max(1, peak - AVERAGE_SCORE))
  const followed = Math.min(level, score + Math.round((level - peak) * share)) + wobble
  const wanted = giant
    ? score + level - peak + wobble
    : score >= peak
      ? level + Math.max(0, wobble)
      : followed
  const [least, most] = giant ? [MUNDANE_LIMIT + 1, GIANT_LIMIT] : [1, MUNDANE_LIMIT]
  const result = clamp(wanted, least, most)
  return { score: result, specialties: within(specialties, result, most) }
}

/** A score at this level, give or take a point. */
export function scaled(generator: Generator, rated: Rated, peak: number, level: number): Rated {
  return moved(rated, peak, level, rollDie(generator, 3) - 2)
}

/** A sheet's scores at this level, with nothing left to chance. An erupted form moves by as much as the small one. */
export function atLevel(sheet: Sheet, level: number): Pick<Sheet, 'traits' | 'skills' | 'erupted'> {
  const { traits, skills, erupted } = sheet
  const peak = peakOf(sheet)
  if (level === peak) return { traits, skills, erupted }
  const traitsOf = (form: Form): Form['traits'] => {
    const own = peakOf({ ...sheet, traits: form.traits })
    const result = { ...form.traits }
    for (const trait of TRAITS)
      if (!isHull(sheet, trait)) result[trait] = moved(result[trait], own, own + level - peak)
    return result
  }
  return {
    traits: traitsOf(sheet),
    skills: skills.map((skill) => ({ name: skill.name, ...moved(skill, peak, level) })),
    erupted: erupted && { ...erupted, traits: traitsOf(erupted) },
  }
}
