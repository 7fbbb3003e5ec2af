import { withoutForumTags } from '../../notation/markup'
import { attempt, cite, Misread, type Warn } from '../../notation/misread'
import { isNothing, quote } from '../../notation/names'
import { readScoreEntries } from '../../notation/score-entries'
import { graft, isOffset } from '../../notation/score-tree'
import type { CharacterReader } from '../fields/character-reader'
import type { Draft } from '../fields/draft'
import type { Field } from '../fields/field'
import { exactTextIn, partedAtGmWords } from '../fields/gm-words'
import { isTraitField } from '../fields/labels'
import { placeSpecialty } from '../fields/place-scores'
import { plainNumber, type Column } from './columns'
import { unguard } from './grid'

const SPREADSHEET_ERROR = /^#(?:REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!)$/

/** A name that was guarded is exact. Any other is tidied, as one copied from a web page or a Mac needs. */
export function nameIn(cell: string): string {
  const text = unguard(cell)
  if (text !== cell) return text
  const spaced = text.replace(/[\p{Cc}\u00a0\u202f]+/gu, ' ').replace(/[\u200b\ufeff]/g, '')
  return spaced
    .trim()
    .replace(/^\*\*(.+)\*\*$/, '$1')
    .replace(/^\[([biu])\](.+)\[\/\1\]$/i, '$2')
    .trim()
    .normalize('NFC')
}

function readSkillCell(draft: Draft, heading: string, figure: string, warn: Warn): void {
  const narrowed = attempt(() => readScoreEntries(`${heading} ${figure}`))
  const isPath = 'value' in narrowed && narrowed.value.length === 1 && narrowed.value[0]?.narrowed.length
  for (const entry of isPath ? narrowed.value : readScoreEntries(`${quote(heading)} ${figure}`)) {
    if (isPath || isOffset(entry.number)) placeSpecialty(draft, draft.small, entry, warn)
    else graft(draft.skills, [heading], entry, warn)
  }
}

function readFieldCell(draft: Draft, field: Field, text: string, warn: Warn): void {
  if (SPREADSHEET_ERROR.test(text)) throw new Misread(`${cite(text)} is a spreadsheet's error.`)
  if (isTraitField(field) ? /^[-–—]*$/.test(text) : isNothing(text)) return
  // Alt+Enter in a cell parts a list.
  if (field.holds === 'list') field.read(draft, text.replace(/[\r\n]+(?:[-•*] )?/g, '; '), warn)
  else field.read(draft, plainNumber(text), warn)
}

function readDescriptionCell(draft: Draft, cell: string, warn: Warn): void {
  const exact = exactTextIn(cell)
  const parted = exact === null ? partedAtGmWords(cell) : null
  const shown = exact ?? parted?.shown ?? cell
  if (shown !== '') draft.description.push(shown)
  if (parted) warn(`${cite(parted.secret)} is taken to be for the GM alone.`, parted.secret)
}

/** `padded` says that the table has spaces round its cells, which are then no part of a note. */
export function readCell(
  reader: CharacterReader,
  { heading, meaning }: Column,
  cell: string,
  where: string,
  padded: boolean,
): void {
  const { draft } = reader
  const exact = unguard(padded ? cell.trim() : cell)
  const text = exact.trim()
  const note = `${heading}: ${text}`
  if (meaning === 'description') readDescriptionCell(draft, exact, reader.warnAt(where))
  else if (meaning === 'notes') {
    if (exact !== '') draft.notes.push(exact)
  } else if (typeof meaning === 'object')
    reader.take(where, note, (warn) => readFieldCell(draft, meaning, withoutForumTags(text).trim(), warn))
  else if (meaning === 'rating' && !isNothing(text))
    reader.warnAt(where)(`${cite(text)} cannot be read as the rating of one weapon.`, note)
  else if (meaning === 'note' && text !== '') draft.notes.push(note)
  else if (meaning === 'skill' && !isNothing(text)) {
    reader.take(where, note, (warn) => readSkillCell(draft, heading, plainNumber(text), warn))
  }
}
