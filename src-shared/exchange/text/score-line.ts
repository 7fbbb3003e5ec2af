import { attempt, cite, type Warn } from '../../notation/misread'
import { readScoreEntries, type ScoreEntry } from '../../notation/score-entries'
import { graft, isOffset, pathOf, runOnDoubt, type ScoreNode } from '../../notation/score-tree'
import { GIANT_LIMIT } from '../../rules/scores'
import { formIn, type Draft } from '../fields/draft'
import type { Field } from '../fields/field'
import { meaningOf } from '../fields/labels'
import { placeScore, traitOf } from '../fields/place-scores'
import { isTraitLine, withoutErupted, withoutGroupLabel } from './lines'

const NO_SKILL =
  /^(?:age|aged|height|weight|born|page|chapter|level|xp|hp|posts|likes|joined|body|head|stun|wounds?)$| str$|\b(?:the|an?|is|was|has|had|at|in|on|to|for|with|he|she|they)\b/i

/** `Herb Lore 19` could be; `Lives at number 12`, `Head 2` and `Sword STR+5` could not. */
function couldBeScore(entry: ScoreEntry): boolean {
  const { name, quoted, number, remark } = entry
  if (quoted || traitOf(entry)) return true
  const size = Number(/[\d.]+/.exec(number?.text ?? '0')?.[0])
  return (
    !remark &&
    size <= GIANT_LIMIT &&
    /^\p{L}/u.test(name) &&
    name.split(' ').length <= 4 &&
    !NO_SKILL.test(name)
  )
}

function entriesOn(text: string): ScoreEntry[] {
  if (isTraitLine(text)) return readScoreEntries(text)
  const reading = /\p{Nd}/u.test(text) && text.length < 2000 ? attempt(() => readScoreEntries(text)) : null
  return reading && 'value' in reading && reading.value.every(couldBeScore) ? reading.value : []
}

const fieldOf = (entry: ScoreEntry): Field | undefined => {
  const meaning =
    entry.quoted || traitOf(entry) || entry.narrowed.length > 0 ? undefined : meaningOf(entry.name)
  return typeof meaning === 'object' && entry.number ? meaning : undefined
}

/** A line with no label that is all skills or specialties: `Herb Lore 19`, `Swords +1`. */
export const isScoreLine = (text: string): boolean => !isTraitLine(text) && entriesOn(text).length > 0

/** The scores of a line that can stand under another score; none if it has a trait or anything else. */
export function narrowingEntries(text: string): ScoreEntry[] {
  const entries = isTraitLine(text) || withoutErupted(text).erupted ? [] : entriesOn(text)
  return entries.some((entry) => traitOf(entry) ?? fieldOf(entry)) ? [] : entries
}

/** Reads a line that has no label as scores, and says whether it was that. */
export function readScoreLine(draft: Draft, line: string, warn: Warn, inEruptedForm: boolean): boolean {
  const { erupted, rest } = withoutErupted(line)
  const entries = entriesOn(withoutGroupLabel(rest))
  let trait: string | undefined
  /** The last of a run such as `Prowess: Very Good (15), Axes: Very Good (16)`. */
  let chained: ScoreNode | null = null
  for (const entry of entries) {
    // `PRO 15, Speed 2, Armor 3`
    const field = fieldOf(entry)
    if (field && entry.number) {
      field.read(draft, entry.number.text, warn)
      if (entry.remark !== null || entry.specialties.length > 0)
        warn(`Only the number after ${field.label} is read.`, line)
      continue
    }
    const isTrait = traitOf(entry) !== undefined
    if (entry.runsOn && !isTrait) warn(runOnDoubt(entry))
    if (chained && entry.levelled && !isTrait) {
      warn(`${cite(entry.name)} is read as a specialty of ${cite(chained.name)}, the score before it.`)
      chained = graft(chained, pathOf(entry), entry, warn)
      draft.lastScore = chained
      continue
    }
    if (trait && !isTrait && entry.narrowed.length === 0 && !isOffset(entry.number))
      warn(`${cite(entry.name)} is read as a skill. For a specialty, write ${trait}(${entry.name}).`)
    draft.lastScore = placeScore(draft, formIn(draft, erupted || inEruptedForm), entry, warn)
    trait = traitOf(entry) ?? trait
    chained = isTrait ? draft.lastScore : null
  }
  return entries.length > 0
}
