import type { Armoury } from '../../campaign/armoury'
import type { Character } from '../../campaign/character'
import { LIMITS } from '../../limits'
import { Misread } from '../../notation/misread'
import { quote } from '../../notation/names'
import { frontMatterOf } from '../../notes/front-matter'
import { listedTags } from '../../notes/tags'
import { withCommas } from '../../numbers'
import { meaningOf, type Meaning } from '../fields/labels'
import { HIDDEN, KNOWN_AS } from '../fields/sheet-fields'
import type { Found } from '../findings'
import { isStatLine } from '../text/lines'
import { readText } from '../text/read-text'
import { writeText } from '../text/write-text'
import { hasProperty } from './own-properties'

// A character as a Markdown file: a stat block in a code fence or in the front matter, and the rest as GM notes.

const OPENING = /^ {0,3}(`{3,}|~{3,})[ \t]*tarafore[ \t]*\r?\n/im

export const isCharacterFile = (text: string): boolean => OPENING.test(text) || hasProperty(text, 'prowess')

/** The first fence's content, and the text without it and the blank line that follows. */
function takeFence(text: string): { block: string; rest: string } {
  const opening = OPENING.exec(text)
  if (!opening) return { block: '', rest: text }
  const below = text.slice(opening.index + opening[0].length)
  const closing = new RegExp(String.raw`^ {0,3}${opening[1]}+[ \t]*(?:(?:\r?\n){1,2}|$)`, 'm').exec(below)
  if (!closing) throw new Misread('Its code fence is never closed.')
  return {
    block: below.slice(0, closing.index).trimStart(),
    rest: text.slice(0, opening.index) + below.slice(closing.index + closing[0].length),
  }
}

/** The entries of the front matter that are wanted for the sheet, and the text without them. */
function takeEntries(text: string, isWanted: (meaning: Meaning) => boolean): { yaml: string; rest: string } {
  const matter = frontMatterOf(text)
  let [yaml, kept] = ['', '']
  for (const entry of matter?.yaml.split(/^(?=[^\s-])/m) ?? []) {
    const meaning = meaningOf(/^[^#:\n]+(?=:)/.exec(entry)?.[0] ?? '')
    if (meaning && isWanted(meaning)) yaml += entry
    else kept += entry
  }
  if (!matter || !yaml) return { yaml, rest: text }
  const around = text.slice(0, matter.start) + kept + text.slice(matter.start + matter.yaml.length)
  return { yaml, rest: kept.trim() ? around : text.slice(matter.end).replace(/^(?:\r?\n)+/, '') }
}

/** Several blocks in the fence are several characters, and the first has the notes. Throws `Misread`. */
export function readCharacterFile(text: string, fileName: string, armoury: Armoury): Found[] {
  const { block, rest: unfenced } = takeFence(text)
  const isOwnSheet = hasProperty(text, 'prowess')
  const { yaml, rest } = takeEntries(
    unfenced,
    (meaning) => isOwnSheet || meaning === HIDDEN || meaning === KNOWN_AS,
  )
  const [firstLine = ''] = block.split('\n', 1)
  const isNamed = (block !== '' && !isStatLine(firstLine)) || /^name\s*:/im.test(`${firstLine}\n${yaml}`)
  const source = `${yaml && `---\n${yaml}---\n`}${isNamed ? '' : `${quote(fileName)}\n`}${block}`
  const { found, problems, warnings } = readText(source, armoury)
  const [first, ...others] = found
  // A warning about the whole text means that part of it was left out.
  const fault = problems[0] ?? warnings[0]
  if (fault || !first) throw new Misread(fault?.message ?? 'Its stat block has no scores.')

  const { character } = first
  const notes = [rest, character.notes].filter(Boolean).join('\n\n')
  if (notes.length > LIMITS.textLength)
    throw new Misread(`GM notes hold at most ${withCommas(LIMITS.textLength)} characters.`)
  const listed = listedTags(rest).filter(
    (tag) => tag.length <= LIMITS.nameLength && !character.tags.includes(tag),
  )
  const tags = [...character.tags, ...listed].slice(0, LIMITS.listLength)
  return [{ ...first, character: { ...character, notes, tags } }, ...others]
}

export function writeCharacterFile(character: Character, armoury: Armoury): string {
  const { notes } = character
  const matter = notes.slice(0, frontMatterOf(notes)?.end ?? 0)
  const rest = notes.slice(matter.length)
  const fence = `\`\`\`tarafore\n${writeText([{ ...character, notes: '' }], armoury)}\`\`\`\n`
  return `${matter.replace(/[^\n]$/, '$&\n')}${fence}${rest && `\n${rest}`}`
}
