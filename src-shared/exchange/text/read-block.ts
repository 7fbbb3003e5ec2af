import { cite, Misread, Unplaced, type Warn } from '../../notation/misread'
import { isNothing } from '../../notation/names'
import { checkDepth, type ScoreEntry } from '../../notation/score-entries'
import { graftSpecialty, isOffset, type ScoreNode } from '../../notation/score-tree'
import { fromJsonString } from '../../notation/tokens'
import type { CharacterReader } from '../fields/character-reader'
import type { Field } from '../fields/field'
import { afterGmLabel } from '../fields/gm-words'
import { meaningOf } from '../fields/labels'
import { answerIn, HIDDEN, SKILLS } from '../fields/sheet-fields'
import {
  isQuotation,
  isTraitLine,
  labelOf,
  ONE_LEVEL,
  pairUp,
  undress,
  withoutArrows,
  withoutErupted,
  withoutGroupLabel,
} from './lines'
import type { Line } from './paragraphs'
import { ProseReader } from './prose'
import { narrowingEntries, readScoreLine } from './score-line'

const SECOND_LABEL =
  /[\s,;.|](?=[*_]{0,2}(?:skills|weapons?|armou?r|speed|tags|role|powers|notes|description|hidden|known as|gear|equipment|player)[*_]{0,2}:)/i
/** After a stop only: `field notes: maps` is no label. */
const NOTES_LABEL = /(?<=[.,;|!?] {0,3})(?=[*_(]{0,2}(?:gm(?:['’]s)? )?notes?[*_]{0,2}:)/i
const SPOILER_TAG = /\[(?:spoiler|hide)(?:=[^\]]{0,200})?\]/i

/** A score that a deeper line would narrow. */
interface Parent {
  node: ScoreNode
  depth: number
  /** It ends a labelled list, which a line that is merely indented carries on. */
  inList: boolean
}

/** The lines of one block, after its name. */
export class BlockReader {
  /** Some score had no label before it. */
  hasLoneScores = false
  /** The label whose list goes on in the lines below. */
  private open: Field | null = null
  private readonly prose: ProseReader
  /** From the outermost. */
  private parents: Parent[] = []
  /** Under a heading `Erupted form:`. */
  private erupted = false

  constructor(private readonly reader: CharacterReader) {
    this.prose = new ProseReader(reader.draft)
  }

  read(lines: Line[]): void {
    const { draft } = this.reader
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as Line
      const { number, raw, depth } = line
      const where = `Line ${number}`
      if (line.apart) this.prose.blankLine()
      this.parents = this.parents.filter((parent) => parent.depth + ONE_LEVEL <= depth)
      const paired = pairUp(line.text, lines[at + 1]?.text ?? '')
      if (paired) at++
      const text = paired ?? this.textOf(line)

      draft.lastScore = null
      const narrowing = this.narrowingOn(line)
      if (narrowing.length > 0) this.reader.take(where, text, (warn) => this.narrow(narrowing, warn))
      else if (isQuotation(raw))
        this.prose.add(raw.trimStart().replace(/^> ?/, ''), this.reader.warnAt(where))
      else {
        this.parents = []
        for (const part of this.partsOf(text))
          this.reader.take(where, part, (warn) => this.place(part, warn, raw.trimEnd() !== text))
      }
      this.noteParent(depth, text)
    }
  }

  private noteParent(depth: number, text: string): void {
    const node = this.reader.draft.lastScore
    if (node && !/[,;]$/.test(text))
      this.parents.push({ node, depth, inList: labelOf(text)?.marked ?? false })
    else this.parents = []
  }

  /** In a description, a forum's spoiler tag is more than markup. */
  private textOf({ raw, text }: Line): string {
    if (!SPOILER_TAG.test(raw) || isQuotation(raw)) return text
    const { meaning, value = '' } = labelOf(text) ?? {}
    const describes = meaning
      ? meaning === 'description' && fromJsonString(value) === null
      : this.prose.describes
    return describes ? undress(raw.replace(SPOILER_TAG, ' (Spoiler) ')) : text
  }

  /** The scores of a line that stands deeper than the score before it. */
  private narrowingOn({ raw, text }: Line): ScoreEntry[] {
    const parent = this.parents.at(-1)
    if (!parent || labelOf(text)?.marked) return []
    const scores = withoutArrows(text)
    const entries = narrowingEntries(scores)
    const hangs = parent.inList && raw.trim() === scores && !isOffset(entries[0]?.number ?? null)
    return hangs ? [] : entries
  }

  private narrow(entries: ScoreEntry[], warn: Warn): void {
    checkDepth(this.parents.length)
    const { node } = this.parents.at(-1) as Parent
    for (const entry of entries) this.reader.draft.lastScore = graftSpecialty(node, entry, warn)
  }

  /** `Armor: 3. Speed: 2` is two lines. */
  private partsOf(text: string): string[] {
    const { meaning, value = text } = labelOf(text) ?? {}
    // The players see a description, so notes on its line must not stay in it.
    const describes = meaning ? meaning === 'description' : this.prose.describes
    const notesAt = describes && fromJsonString(value) === null ? text.search(NOTES_LABEL) : -1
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
    const label = labelOf(text)
    const secret = afterGmLabel(text)
    const { open, prose } = this
    this.open = null
    if (label?.marked && (label.meaning === 'notes' || label.meaning === 'description'))
      return prose.start(label.meaning, label.value, warn)
    const saysHidden = /^\W{0,3}secret/i.test(text) && answerIn(secret ?? '') !== undefined
    if (secret !== null && !saysHidden) return prose.startSecret(text, warn)
    const field = label?.marked && typeof label.meaning === 'object' ? label.meaning : null
    const isEruptedHeading = withoutErupted(text).rest === ''
    const hasTrait = isTraitLine(withoutGroupLabel(text))
    if (prose.isOpen && !field && !saysHidden && !isEruptedHeading && !hasTrait) return prose.goOn(text, warn)

    prose.close()
    const value = label?.value ?? ''
    if (isEruptedHeading) this.erupted = true
    else if (saysHidden) this.readField(HIDDEN, secret ?? '', text, warn)
    else if (field === HIDDEN && value === '' && !text.includes(':'))
      this.readField(HIDDEN, 'yes', text, warn)
    else if (field) {
      this.open = value === '' || /[,;]$/.test(value) ? field : null
      this.readField(field, value, text, warn)
    } else if (open && !hasTrait && !/^\d+\.?$/.test(value)) {
      if (open.holds === 'list') this.open = open
      // Under a label that was left blank, `Smithing 16` may be meant as a skill.
      if (!listed && open !== SKILLS) warn(`${cite(text)} is read as part of ${open.label}, above it.`)
      this.readField(open, text, text, warn)
    } else if (readScoreLine(this.reader.draft, text, warn, this.erupted)) {
      this.hasLoneScores ||= this.reader.draft.lastScore !== null
    } else if (typeof label?.meaning === 'object' && /\d/.test(value))
      this.readField(label.meaning, value, text, warn)
    else if (withoutGroupLabel(text) !== '') warn(`${cite(text)} is not a score or a known line.`, text)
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
