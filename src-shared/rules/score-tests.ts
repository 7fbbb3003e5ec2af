import { z } from 'zod'
import { fold } from '../fold'
import { LIMITS, nameSchema, scoreSchema } from '../limits'
import { isPlayer } from './combatant'
import type { HouseRules } from './house-rules'
import { currentProfile, scoreModifiers, type Being } from './kaiju'
import { modifier, type Modifier } from './modifiers'
import { sameName, type NamedScore } from './scores'
import { rollerOf, type Test } from './tests'

// A test of any score, which someone need not have: a party roll's, or a contest's.

export const COMMON_KNOWLEDGE = 5

export const scoreChoiceSchema = z.object({
  /** As a `NamedScore` has it. */
  path: z
    .array(nameSchema)
    .min(1)
    .max(LIMITS.specialtyDepth + 1),
  /** The GM says that the skill is common knowledge. */
  common: z.boolean(),
})
export type ScoreChoice = z.infer<typeof scoreChoiceSchema>

/** The opponent's score, or a difficulty. */
export const againstSchema = z.union([scoreSchema, scoreChoiceSchema])
export type Against = z.infer<typeof againstSchema>

export const choiceOf = (path: string[]): ScoreChoice => ({ path, common: false })
export const choiceName = ({ path }: Pick<ScoreChoice, 'path'>): string => path.at(-1) ?? ''

const isAlike = (one = '', other = ''): boolean => sameName(fold(one), fold(other))

/** Two sheets may spell a score differently, or nest a specialty at different depths under one trait or skill. */
export function isSameScore(one: readonly string[], other: readonly string[]): boolean {
  return one.length > 1 === other.length > 1 && isAlike(one[0], other[0]) && isAlike(one.at(-1), other.at(-1))
}

/** House rule: whoever lacks a specialty uses its parent. Undefined for a skill that they lack. */
export function nearestScore(scores: readonly NamedScore[], path: readonly string[]): NamedScore | undefined {
  if (path.length === 0) return undefined
  return scores.find((score) => isSameScore(score.path, path)) ?? nearestScore(scores, path.slice(0, -1))
}

export function choiceModifiers(being: Being, choice: ScoreChoice, rules: HouseRules): Modifier[] {
  const found = nearestScore(currentProfile(being, rules).scores, choice.path)
  const [label, score] = found
    ? [found.name, found.score]
    : choice.common
      ? ['Common knowledge', COMMON_KNOWLEDGE]
      : ['Untrained', 0]
  // What hinders a test goes by the score that was asked for: wounds spare Toughness, even where Strength stands in.
  const asked = { name: choiceName(choice), score, path: choice.path, scale: found?.scale ?? 'skill' }
  return [modifier(label, score, 'scores'), ...scoreModifiers(being, asked, rules).slice(1)]
}

/** `other` plays no part against a difficulty. */
export function scoreTest(
  actor: Being,
  other: Being,
  { score, against }: { score: ScoreChoice; against: Against },
  rules: HouseRules,
): Test {
  const acting = choiceModifiers(actor, score, rules)
  if (typeof against === 'number')
    return { acting, resisting: [modifier('Difficulty', against, 'tests')], roller: 'acting' }
  return {
    acting,
    resisting: choiceModifiers(other, against, rules),
    roller: rollerOf(isPlayer(actor), isPlayer(other)),
  }
}
