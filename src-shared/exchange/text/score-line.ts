import { attempt, type Warn } from '../../notation/misread'
import { readScoreEntries, type ScoreEntry } from '../../notation/score-entries'
import { GIANT_LIMIT } from '../../rules/scores'
import { formIn, type Draft } from '../fields/draft'
import { meaningOf } from '../fields/labels'
import { placeScore, traitOf } from '../fields/place-scores'
import { isTraitLine, withoutErupted } from './lines'

const NO_SKILL =
  /^(?:age|aged|height|weight|born|page|chapter|level|xp|hp)$|\b(?:the|an?|is|was|has|had|at|in|on|to|for|with|he|she|they)\b/i

/** `Herb Lore 19` could be; `Lives at number 12` could not. */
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
  const reading = /\d/.test(text) && text.length < 2000 ? attempt(() => readScoreEntries(text)) : null
  return reading && 'value' in reading && reading.value.every(couldBeScore) ? reading.value : []
}

/** Reads a line that has no label as scores, and says whether it was that. */
export function readScoreLine(draft: Draft, line: string, warn: Warn, inEruptedForm: boolean): boolean {
  const { erupted, rest } = withoutErupted(line)
  const entries = entriesOn(rest.replace(/^[*_]{0,3}(?:traits|stats|attributes)[*_]{0,3}:[*_]{0,3}\s*/i, ''))
  for (const entry of entries) {
    // `PRO 15, Speed 2, Armor 3`
    const field =
      entry.quoted || traitOf(entry) || entry.narrowed.length > 0 ? undefined : meaningOf(entry.name)
    if (typeof field === 'object' && entry.number) field.read(draft, entry.number.text, warn)
    else placeScore(draft, formIn(draft, erupted || inEruptedForm), entry, warn)
  }
  return entries.length > 0
}
