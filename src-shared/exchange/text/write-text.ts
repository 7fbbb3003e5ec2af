import type { Character } from '../../campaign/character'
import { quote } from '../../notation/names'
import { writeRated } from '../../notation/write-scores'
import type { Stock } from '../../rules/armoury'
import { TRAITS, type Form } from '../../rules/sheet'
import { needsSaying, type Field } from '../fields/field'
import { ERUPTED, SMALL } from '../fields/form-fields'
import { partedAtGmWords, writeExactText } from '../fields/gm-words'
import { meaningOf, RARER_FIELDS } from '../fields/labels'
import { ROLE, SKILLS, SPEED, TAGS } from '../fields/sheet-fields'
import { isStatLine, oneLineCharacter, readNameLine, withoutGroupLabel } from './lines'

/** What an editor or a reader would take for a line's end, or not keep. */
const UNSAFE = /[^\P{Cc}\t\n]|[\u2028\u2029\ufeff\ufffd]|\p{Cs}/u

function writeNameLine(name: string): string {
  const [firstWord] = /^\p{L}+/u.exec(name) ?? []
  const reserved = !firstWord || meaningOf(firstWord) !== undefined || /^erupted$/i.test(firstWord)
  const misleading =
    /:|[,;|] ?\d|\b(?:pro|str|ath|awa|wil)[a-z]*[\s=]+\d/i.test(name) ||
    isStatLine(name) ||
    oneLineCharacter(name) !== null ||
    withoutGroupLabel(name) !== name
  return reserved || misleading || UNSAFE.test(name) || readNameLine(name) !== name ? quote(name) : name
}

function writeProse(label: 'Description' | 'Notes', text: string): string[] {
  if (text === '') return []
  if (UNSAFE.test(text) || (label === 'Description' && partedAtGmWords(text)))
    return [`${label}: ${writeExactText(text)}`]
  return [`${label}:`, ...text.split('\n').map((line) => (line ? `> ${line}` : '>'))]
}

function writeBlock(character: Character, armoury?: Stock): string {
  const traits = (form: Form | null, prefix: string): string[] =>
    form ? TRAITS.map((trait) => `${prefix}${trait} ${writeRated(form.traits[trait])}`) : []
  const fields = (...list: Field[]): string[] =>
    list
      .filter((field) => needsSaying(field, character))
      .map((field) => `${field.label}: ${field.write(character, armoury)}`)
  const lines = [
    writeNameLine(character.name),
    ...traits(character, ''),
    ...fields(SKILLS, SMALL.weapons, SMALL.armor, SPEED, ROLE, ...RARER_FIELDS),
    ...traits(character.erupted, 'Erupted '),
    ...fields(ERUPTED.weapons, ERUPTED.armor, TAGS),
    ...writeProse('Description', character.description),
    ...writeProse('Notes', character.notes),
  ]
  return `${lines.join('\n')}\n`
}

export const writeText = (characters: readonly Character[], armoury?: Stock): string =>
  characters.map((character) => writeBlock(character, armoury)).join('\n')
