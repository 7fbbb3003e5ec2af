import { beingOf, type Character } from '../campaign/character'
import { fold } from '../fold'
import type { HouseRules } from '../rules/house-rules'
import { currentProfile } from '../rules/kaiju'
import { isSameScore, nearestScore } from '../rules/score-tests'
import type { NamedScore } from '../rules/scores'
import { TRAITS, type Rated, type Sheet } from '../rules/sheet'
import { isSame } from '../same'

export interface GridCell {
  /** Null for a skill that they lack. */
  score: number | null
  /** False where a parent stands in for a specialty. */
  own: boolean
}

export interface GridRow {
  path: string[]
  group: 'Traits' | 'Specialties' | 'Skills'
  /** One for each character. */
  cells: GridCell[]
}

const isTrait = (name = ''): boolean => TRAITS.some((trait) => trait === name)

function rowsOf(sheets: readonly (readonly NamedScore[])[]): GridRow[] {
  const paths: string[][] = TRAITS.map((trait) => [trait])
  for (const { name, path } of sheets.flat())
    if (name.trim() && !paths.some((known) => isSameScore(known, path))) paths.push(path)

  const keyOf = (path: string[]): string =>
    isTrait(path[0]) ? fold(path.at(-1) ?? '') : path.map(fold).join('\t')
  const isSkill = ([root]: string[]): number => Number(!isTrait(root))
  const rest = paths
    .slice(TRAITS.length)
    .sort((one, other) => isSkill(one) - isSkill(other) || keyOf(one).localeCompare(keyOf(other)))
  return [...paths.slice(0, TRAITS.length), ...rest].map((path) => ({
    path,
    group: !isTrait(path[0]) ? 'Skills' : path.length > 1 ? 'Specialties' : 'Traits',
    cells: sheets.map((scores) => {
      const found = nearestScore(scores, path)
      return { score: found?.score ?? null, own: found !== undefined && isSameScore(found.path, path) }
    }),
  }))
}

let latest: { scores: unknown; rows: GridRow[] } | undefined

/** Each score that any of them has in their present form: the traits, their specialties, then skills with theirs. */
export function scoreGrid(characters: readonly Character[], rules: HouseRules): GridRow[] {
  const scores = characters.map((character) => currentProfile(beingOf(character), rules).scores)
  // Matching names is slow, and most gestures change no score.
  if (!latest || !isSame(latest.scores, scores)) latest = { scores, rows: rowsOf(scores) }
  return latest.rows
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)

const offsetsOf = ({ specialties }: Pick<Rated, 'specialties'>): number =>
  sum(specialties.map((specialty) => specialty.offset + offsetsOf(specialty)))

/** For comparing characters, in their small form. A specialty counts for what it adds to its parent. */
export function totalsOf({ traits, skills }: Sheet): Record<GridRow['group'], number> {
  const rated = Object.values(traits)
  return {
    Traits: sum(rated.map(({ score }) => score)),
    Specialties: sum([...rated, ...skills].map(offsetsOf)),
    Skills: sum(skills.map(({ score }) => score)),
  }
}
