import { fold } from '../fold'
import { TRAITS, type Form, type Rated, type Sheet, type Specialty, type Trait } from './sheet'

/** The top of the human scale. Anything above it is giant or epic. */
export const MUNDANE_LIMIT = 25
export const GIANT_LIMIT = 50

type Levels = readonly (readonly [from: number, name: string])[]

const HIGH_LEVELS: Levels = [
  [13, 'Professional'],
  [16, 'Elite'],
  [19, 'Best alive'],
  [22, 'Best ever'],
  [25, 'Supernatural'],
]
const TRAIT_LEVELS: Levels = [[1, 'Helpless'], [4, 'Feeble'], [7, 'Weak'], [10, 'Average'], ...HIGH_LEVELS]
const SKILL_LEVELS: Levels = [
  [0, 'Untrained'],
  [1, 'Heard of it'],
  [4, 'Dabbler'],
  [7, 'Apprentice'],
  [10, 'Journeyman'],
  ...HIGH_LEVELS,
]
const GIANT_RANKS = [
  'Puny',
  'Weak',
  'Lesser',
  'Average',
  'Strong',
  'Mighty',
  'Colossal',
  'Titanic',
  'Greatest',
]
const GIANT_LEVELS: Levels = GIANT_RANKS.map((rank, step) => [MUNDANE_LIMIT + 1 + 3 * step, `${rank} giant`])

/** The name of the power level that a score has reached. */
export function powerLevel(score: number, scale: 'trait' | 'skill' = 'trait'): string {
  const levels = scale === 'trait' ? [...TRAIT_LEVELS, ...GIANT_LEVELS] : SKILL_LEVELS
  return levels.findLast(([from]) => score >= from)?.[1] ?? 'Off the scale'
}

export interface NamedScore {
  name: string
  score: number
  /** From the trait or skill down to this score: `['Prowess', 'Swords', 'Rapiers']`. */
  path: string[]
  scale: 'trait' | 'skill'
}

/** The scores that are in force in one form: the form's traits, and the skills, which both forms share. */
export type Scores = Pick<Form, 'traits'> & Pick<Sheet, 'skills'>

/** Every trait, skill and specialty with its full value, parents first. */
export function allScores({ traits, skills }: Scores): NamedScore[] {
  const found: NamedScore[] = []
  const visit = (entry: NamedScore, specialties: Specialty[]): void => {
    found.push(entry)
    for (const { name, offset, specialties: narrower } of specialties) {
      visit({ name, score: entry.score + offset, path: [...entry.path, name], scale: entry.scale }, narrower)
    }
  }
  const visitRoot = (name: string, { score, specialties }: Rated, scale: NamedScore['scale']): void =>
    visit({ name, score, path: [name], scale }, specialties)
  for (const trait of TRAITS) visitRoot(trait, traits[trait], 'trait')
  for (const skill of skills) visitRoot(skill.name, skill, 'skill')
  return found
}

const keyOf = (name: string): string => name.trim().toLowerCase()

function pluralsOf(word: string): string[] {
  return [`${word}s`, `${word}es`, word.replace(/fe?$/, 'ves'), word.replace(/y$/, 'ies')]
}

/** Whether two names are the same word, in any letter case, plural or not. */
export function sameName(one: string, other: string): boolean {
  const [a, b] = [keyOf(one), keyOf(other)]
  return a === b || pluralsOf(a).includes(b) || pluralsOf(b).includes(a)
}

/** The score of that name; an exact spelling wins over a plural, and both over other accents. */
export function findScore(scores: readonly NamedScore[], name: string): NamedScore | undefined {
  const [key, folded] = [keyOf(name), fold(name)]
  return (
    scores.find((entry) => keyOf(entry.name) === key) ??
    scores.find((entry) => sameName(entry.name, name)) ??
    scores.find((entry) => sameName(fold(entry.name), folded))
  )
}

/** The specialties that the rules ask for by name, each with the trait it falls back to. */
export const RULE_SPECIALTIES = {
  Reaction: 'Prowess',
  Toughness: 'Strength',
  Damage: 'Strength',
  Wrestling: 'Strength',
  Dodging: 'Athletics',
  Stealth: 'Rogue',
} as const satisfies Record<string, Trait>

/** The rules' own spelling of one of those specialties, and its trait. */
export function ruleSpecialty(typed: string): { name: string; trait: Trait } | undefined {
  const found = Object.entries(RULE_SPECIALTIES).find(([name]) => sameName(name, typed))
  return found && { name: found[0], trait: found[1] }
}

/** `Prowess(Swords(Rapiers))` */
export function pathName(path: readonly string[]): string {
  return path.join('(') + ')'.repeat(path.length - 1)
}
