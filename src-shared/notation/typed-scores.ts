import { produce } from 'immer'
import { allScores, findScore, ruleSpecialty, sameName, type Scores } from '../rules/scores'
import { sheetSchema, type Rated, type Specialty } from '../rules/sheet'
import { checked } from './checked'
import { attempt, cite, Misread, type Reading } from './misread'
import { traitNamed } from './names'
import { readScoreEntries, type ScoreEntry } from './score-entries'
import { isOffset, pathOf, scoreIn, withinLimit } from './score-tree'
import { wholeNumber } from './tokens'

export type TypedAs = 'specialty' | 'skill'

const scoresSchema = sheetSchema.pick({ traits: true, skills: true })

function findOrAdd<T extends { name: string }>(list: T[], fresh: T): T {
  return list.find(({ name }) => sameName(name, fresh.name)) ?? (list[list.push(fresh) - 1] as T)
}

function narrow(
  list: Specialty[],
  parentScore: number,
  [name = '', ...deeper]: string[],
  entry: ScoreEntry,
): void {
  const specialty = findOrAdd(list, { name, offset: 0, specialties: [] })
  const { number } = entry
  if (deeper.length === 0 && number) {
    specialty.offset = withinLimit(
      isOffset(number) ? wholeNumber(number) : scoreIn(number) - parentScore,
      name,
    )
  }
  narrowAll(specialty.specialties, parentScore + specialty.offset, deeper, entry)
}

/** Goes on down the entry's path, or at its end adds the specialties in its parentheses. */
function narrowAll(list: Specialty[], score: number, deeper: string[], entry: ScoreEntry): void {
  if (deeper.length > 0) narrow(list, score, deeper, entry)
  else for (const own of entry.specialties) narrow(list, score, pathOf(own), own)
}

/** A score goes where one of its name is. A new specialty goes where the rules look for it, or else under Prowess. */
function fullPath(scores: Scores, entry: ScoreEntry, as: TypedAs, erupted: boolean): string[] {
  const isSkill = as === 'skill' && scores.skills.some(({ name }) => sameName(name, entry.name))
  if (isSkill || traitNamed(entry.name)) return pathOf(entry)
  const ruled = ruleSpecialty(entry.name)
  // Toughness written as a skill is the small form's.
  const known = findScore(allScores(erupted && ruled ? { ...scores, skills: [] } : scores), entry.name)
  // Other accents may make another word, whose score must not be overwritten.
  if (known && sameName(known.name, entry.name)) return [...known.path, ...entry.narrowed]
  if (as === 'skill') return pathOf(entry)
  return [...(ruled ? [ruled.trait, ruled.name] : ['Prowess', entry.name]), ...entry.narrowed]
}

function place(scores: Scores, entry: ScoreEntry, as: TypedAs, erupted: boolean): void {
  const [name = '', ...deeper] = fullPath(scores, entry, as, erupted)
  const trait = entry.quoted && as === 'skill' && name === entry.name ? null : traitNamed(name)
  const root: Rated = trait
    ? scores.traits[trait]
    : findOrAdd(scores.skills, { name, score: 0, specialties: [] })
  if (deeper.length === 0 && entry.number) {
    if (isOffset(entry.number)) throw new Misread(`${cite(name)} needs a score, such as 13, not an offset.`)
    root.score = withinLimit(scoreIn(entry.number), name)
  }
  narrowAll(root.specialties, root.score, deeper, entry)
}

/** A typed line has no notes to keep a remark in, and its typist is there to mend a doubt. */
function refuseDoubts(entries: ScoreEntry[]): void {
  for (const { name, quoted, remark, runsOn, specialties } of entries) {
    if (remark)
      throw new Misread(`${cite(remark)} after ${cite(name)} is not a specialty. Put it in the notes.`)
    if (runsOn && (quoted || !traitNamed(name)))
      throw new Misread(`Put a comma before ${cite(name)}, or quotes round a name with a number in it.`)
    refuseDoubts(specialties)
  }
}

/** The scores with a typed line of stat-block notation merged in. A name that is there already is updated. */
export function withTypedScores(
  { traits, skills }: Scores,
  text: string,
  as: TypedAs,
  erupted = false,
): Reading<Scores> {
  return attempt(() => {
    const entries = readScoreEntries(text)
    refuseDoubts(entries)
    const merged = produce({ traits, skills }, (draft) => {
      for (const entry of entries) place(draft, entry, as, erupted)
    })
    checked(scoresSchema, merged)
    return merged
  })
}
