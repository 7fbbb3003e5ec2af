import type { Character } from '../../campaign/character'
import type { Stock } from '../../rules/armoury'
import { displayName, TRAITS } from '../../rules/sheet'
import { needsSaying, type Field } from '../fields/field'
import { ERUPTED, SMALL } from '../fields/form-fields'
import { exactTextIn, partedAtGmWords, writeExactText } from '../fields/gm-words'
import { RARER_FIELDS } from '../fields/labels'
import { ROLE, SKILLS, SPEED, TAGS } from '../fields/sheet-fields'
import { guard, withPlainBreaks, type WrittenRow } from './grid'
import { nameIn } from './read-row'

type Written = Pick<Field, 'label' | 'write'>

/** Control characters, but for tabs and line ends; and what is no character at all. */
const UNFIT = /[^\P{Cc}\t\n\r]|[\ufffe\uffff]|\p{Cs}/gu
export const fitForCell = (text: string): string => withPlainBreaks(text.replace(UNFIT, ''))

/** The name as it will be read back. */
export function nameForCell({ name }: Character): string {
  return nameIn(guard(fitForCell(name))) || displayName({ name: '' })
}

/** A description that a reader would part or unquote is written to be taken exactly. */
function descriptionForCell({ description }: Character): string {
  const text = fitForCell(description)
  return partedAtGmWords(text) || exactTextIn(text) !== null ? writeExactText(text) : text
}

const ALWAYS: Written[] = [
  { label: 'Name', write: nameForCell },
  ...TRAITS.map((trait) => SMALL.traits[trait]),
  ...[SMALL.specialties, SKILLS, SMALL.weapons, SMALL.armor, SPEED, TAGS],
  { label: 'Notes', write: ({ notes }) => notes },
  ROLE,
  { label: 'Description', write: descriptionForCell },
]
const WHERE_NEEDED: Field[] = [
  ...RARER_FIELDS,
  ...TRAITS.map((trait) => ERUPTED.traits[trait]),
  ...[ERUPTED.specialties, ERUPTED.weapons, ERUPTED.armor],
]

/** A heading row, then a row for each character. */
export function rowsOf(characters: readonly Character[], armoury?: Stock): WrittenRow[] {
  const needed = WHERE_NEEDED.filter((field) => characters.some((character) => needsSaying(field, character)))
  const columns = [...ALWAYS, ...needed]
  const rowOf = (character: Character): WrittenRow =>
    columns.map((column) => {
      const cell = column.write(character, armoury)
      return typeof cell === 'string' ? guard(fitForCell(cell)) : cell
    })
  return [columns.map(({ label }) => label), ...characters.map(rowOf)]
}
