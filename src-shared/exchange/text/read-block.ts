import { cite, Misread, Unplaced, type Warn } from '../../notation/misread'
import { isNothing, traitNamed } from '../../notation/names'
import { fromJsonString } from '../../notation/tokens'
import type { CharacterReader } from '../fields/character-reader'
import type { Field } from '../fields/field'
import { meaningOf, type Prose } from '../fields/labels'
import { SKILLS } from '../fields/sheet-fields'
import type { Line } from './blocks'
import { isQuotation, isTraitLine, labelOf, withoutErupted } from './lines'
import { readScoreLine } from './score-line'

const SECOND_LABEL =
  /[\s,;.|](?=[*_]{0,2}(?:skills|weapons?|armou?r|speed|tags|role|powers|notes)[*_]{0,2}:)/i
/** After a stop only: `field notes: maps` is no label. */
const NOTES_LABEL = /(?<=[.,;|!?] {0,3})(?=[*_(]{0,2}(?:gm(?:['’]s)? )?notes?[*_]{0,2}:)/i
/** As in `Secret: she is the traitor`. */
const OWN_LABEL = /^[*_]{0,2}\p{L}[\p{L} ]{0,20}[*_]{0,2}:/u
const cellsOf = (text: string): string[] => text.split(/[\s|:,]+/, 8).filter(Boolean)

/** `PRO STR ATH` above `15 13 12` becomes `PRO 15 STR 13 ATH 12`. */
function pairUp(heading: string, figures: string): string | null {
  const [words, numbers] = [cellsOf(heading.replaceAll('*', '')), cellsOf(figures)]
  const fits = words.length > 1 && words.length < 8 && words.length === numbers.length
  if (!fits || !words.every(traitNamed) || !numbers.every((number) => /^\d/.test(number))) return null
  return words.map((word, index) => `${word} ${numbers[index]}`).join(' ')
}

/** The lines of one block, after its name. */
export class BlockReader {
  /** The label whose list or text goes on in the lines below. */
  private open: Field | Prose | null = null
  /** Where `>` lines go: to the description only straight under it. */
  private quoting: Prose = 'notes'
  /** Under a heading `Erupted form:`. */
  private erupted = false

  constructor(private readonly reader: CharacterReader) {}

  read(lines: Line[]): void {
    for (let at = 0; at < lines.length; at++) {
      const { number, raw, text } = lines[at] as Line
      const where = `Line ${number}`
      if (isQuotation(raw)) {
        this.reader.draft[this.quoting].push(raw.trimStart().replace(/^> ?/, ''))
        continue
      }
      const paired = pairUp(text, lines[at + 1]?.text ?? '')
      if (paired) at++
      for (const part of this.partsOf(paired ?? text))
        this.reader.take(where, part, (warn) => this.place(part, warn, raw.trimEnd() !== text))
    }
  }

  /** `Armor: 3. Speed: 2` is two lines. */
  private partsOf(text: string): string[] {
    const { meaning, value = text } = labelOf(text) ?? {}
    // The players see a description, so notes on its line must not stay in it.
    const describes = (meaning ?? this.open) === 'description' && fromJsonString(value) === null
    const notesAt = describes ? text.search(NOTES_LABEL) : -1
    if (notesAt > 0)
      return [text.slice(0, notesAt).trim(), `Notes:${text.slice(text.indexOf(':', notesAt) + 1)}`]
    if (
      text.includes('"') ||
      !(typeof meaning === 'object' || isTraitLine(text)) ||
      /^\W*erupted/i.test(text)
    )
      return [text]
    const parts = text.split(SECOND_LABEL, 10).map((part) => part.trim())
    return parts.length < 10
      ? parts.map((part, at) => (at < parts.length - 1 ? part.replace(/[,;|]$/, '') : part))
      : [text]
  }

  /** `listed` says that the line had a bullet or an indent. */
  private place(text: string, warn: Warn, listed: boolean): void {
    const { draft } = this.reader
    const label = labelOf(text)
    const { open } = this
    if (typeof open !== 'string' || isTraitLine(text) || label?.marked) this.quoting = 'notes'
    if (withoutErupted(text).rest === '') {
      this.erupted = true
      this.open = null
    } else if (label?.marked && typeof label.meaning === 'string' && label.meaning !== 'name') {
      this.quoting = label.meaning
      this.open = label.value === '' ? label.meaning : null
      // Only text that `>` lines cannot hold is written as a JSON string, so it always has an escape.
      if (label.value)
        draft[label.meaning].push((label.value.includes('\\') && fromJsonString(label.value)) || label.value)
    } else if (label?.marked && typeof label.meaning === 'object') {
      this.open = label.value === '' || /[,;]$/.test(label.value) ? label.meaning : null
      this.readField(label.meaning, label.value, text, warn)
    } else if (typeof open === 'string' && !isTraitLine(text)) {
      if (open === 'description' && OWN_LABEL.test(text))
        warn(`${cite(text)} is read as part of the description, which players see.`)
      draft[open].push(text)
    } else if (
      open &&
      typeof open === 'object' &&
      !isTraitLine(text) &&
      !/^\d+\.?$/.test(label?.value ?? '')
    ) {
      if (open.holds !== 'list') this.open = null
      // Under a label that was left blank, `Smithing 16` may be meant as a skill.
      if (!listed && open !== SKILLS) warn(`${cite(text)} is read as part of ${open.label}, above it.`)
      this.readField(open, text, text, warn)
    } else {
      this.open = null
      if (readScoreLine(draft, text, warn, this.erupted)) return
      if (typeof label?.meaning === 'object' && /\d/.test(label.value))
        this.readField(label.meaning, label.value, text, warn)
      else warn(`${cite(text)} is not a score or a known line.`, text)
    }
  }

  private readField(field: Field, value: string, line: string, warn: Warn): void {
    const { draft } = this.reader
    const twin = this.erupted ? meaningOf(`Erupted ${field.label}`) : undefined
    try {
      if (!isNothing(value)) (typeof twin === 'object' ? twin : field).read(draft, value, warn)
    } catch (error) {
      // `Primal: 4, Celestial: 1`
      const several = error instanceof Misread && field.holds === 'number' && /[,;\s]\p{L}/u.test(value)
      if (!several) throw error
      if (!readScoreLine(draft, line, warn, this.erupted)) throw new Unplaced(error.message)
    }
  }
}
