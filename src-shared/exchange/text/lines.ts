import { plainDigits, withoutForumTags } from '../../notation/markup'
import { traitNamed } from '../../notation/names'
import { fromJsonString } from '../../notation/tokens'
import { afterGmLabel } from '../fields/gm-words'
import { isTraitField, meaningOf, type Meaning } from '../fields/labels'

/** Word's soft line break and page break end a line too. */
export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/

const BULLET = /^(?:#{1,6}\s+|(?:[-–—*+o]|\d{1,3}[.)])\s+(?=\S)|[•◦▪▫‣⁃·●○■□➢►\uf0a7\uf0b7]\s*)/

/** Without the codes by which a terminal colours its text. */
const uncoloured = (text: string): string => text.replace(/[^\P{Cc}\s]\[[\d;]{0,20}m/gu, '')

/** A line without its bullet, its heading marks and the space around it. */
export function undress(line: string): string {
  let text = uncoloured(line)
    .trim()
    .replace(/^[\u200b\u200e\u200f\ufeff]{1,9}/, '')
  text = withoutForumTags(text).trim()
  // A row of a Markdown table is a label and its value.
  if (text.startsWith('|') && text.endsWith('|')) text = text.slice(1, -1).replace('|', ':').trim()
  text = text.replace(BULLET, '').replace(BULLET, '')
  // So is a row of a table of two columns.
  text = text.replace(/^(\p{L}{3,11})[,;](?=\d+$)/u, '$1: ')
  return text.includes('"') ? text : text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
}

const INDENT = /^[ \t\u00a0\u3000]*/
const ARROWS = /^(?:(?:[-=]{0,2}>|[→⇒⟶➔➜↳└›]─{0,3}) {0,3})+/
/** Word processors show a list's level by its bullet. */
const BULLETS_BY_LEVEL = [
  /^(?:[-–—*+] |\d{1,3}[.)] |[•‣⁃·●➢►\uf0b7]|\[\*\])/,
  /^(?:o\s|[◦○]|(?:--|\*\*) )/,
  /^[▪▫■□\uf0a7]/,
]
/** The least by which one line is deeper than another. A single space is a slip. */
export const ONE_LEVEL = 2

/** How far in a line stands, in columns. A bullet or an arrow counts as a level. */
export function depthOf(line: string): number {
  const [indent = ''] = INDENT.exec(line) ?? []
  const rest = line.slice(indent.length, indent.length + 80).replace(/\s/g, ' ')
  const arrows = ARROWS.exec(rest)?.[0].match(/[>→⇒⟶➔➜↳└›]/g)?.length ?? 0
  const bullets = BULLETS_BY_LEVEL.findIndex((bullet) => bullet.test(rest)) + 1
  // An arrow under a bullet is deeper than the bullet.
  return indent.replace(/[\t\u3000]/g, '    ').length + ONE_LEVEL * (arrows > 0 ? arrows + 1 : bullets)
}

export const withoutArrows = (text: string): string => undress(text.trimStart().replace(ARROWS, ''))

export const isHeading = (line: string): boolean => /^#{1,6}\s/.test(line)
export const isQuotation = (line: string): boolean => line.trimStart().startsWith('>')

export interface Labelled {
  meaning: Meaning
  value: string
  /** A colon or the like leaves no doubt that the label is one. */
  marked: boolean
}

const MARKED = /^([^:=\t"]{1,40}?)(?:[:=\t]|\s[-–—]\s|$)[*_]{0,3}/
const UNMARKED = /^([*_]{0,3}(?:erupted\s)?\p{L}{1,20}[*_]{0,3})\s/iu

/** Splits `**Skills:** Riding 13` or `Speed 2`. Traits are scores, not labels. */
export function labelOf(text: string): Labelled | null {
  for (const pattern of [MARKED, UNMARKED]) {
    const [whole = '', label = ''] = pattern.exec(text) ?? []
    const meaning = meaningOf(label)
    const marked = pattern === MARKED
    if (!meaning || isTraitField(meaning) || (!marked && typeof meaning === 'string')) continue
    return {
      meaning,
      value: text
        .slice(whole.length)
        .trim()
        .replace(/^[:=]\s*/, ''),
      marked,
    }
  }
  return null
}

const ERUPTED_PREFIX = /^[*_]{0,3}erupted(?: form)?[*_:]{0,4}(?:\s+|$)/i

export function withoutErupted(text: string): { erupted: boolean; rest: string } {
  const rest = text.replace(ERUPTED_PREFIX, '')
  return { erupted: rest !== text, rest }
}

/** Starts with a trait, and goes on as a score would, not as a sentence. */
export function isTraitLine(text: string): boolean {
  const start = plainDigits(withoutErupted(text).rest.slice(0, 80))
  const [, word = '', after = ''] = /^[*_]{0,3}(\p{L}+)[*_.]{0,3}\s*(.*)/su.exec(start) ?? []
  return (
    traitNamed(word) !== undefined &&
    /^(?:[:=]|-?>.*\d|[-+–—−.\s]*\d|[([].*\d|[\p{L} ]{1,16}\(\d)/u.test(after)
  )
}

export function isStatLine(text: string): boolean {
  const label = labelOf(text)
  return (
    isTraitLine(text) ||
    afterGmLabel(text) !== null ||
    (label !== null && label.meaning !== 'name' && (label.marked || /^\d/.test(label.value)))
  )
}

const GROUP_LABEL = /^[*_]{0,3}(?:traits|stats|attributes|scores)[*_]{0,3}(?::[*_]{0,3}\s*|$)/i

/** `Traits: PRO 15` is `PRO 15`. */
export const withoutGroupLabel = (text: string): string => text.replace(GROUP_LABEL, '')

export interface OneLine {
  name: string
  scores: string
}

/** `Gate Guard: PRO 13, STR 12` or `Gate Guard (PRO 13, STR 12)`, as its name and the rest; null for any other line. */
export function oneLineCharacter(line: string): OneLine | null {
  const text =
    line.endsWith(')') && !isTraitLine(line) ? line.replace(/^([^:(]{1,200}) \((.*)\)$/, '$1: $2') : line
  const [whole, name = ''] = /^([^:"][^:]{0,200}?)(?::| [-–—] )[*_]{0,3}\s*/.exec(text) ?? []
  const scores = text.slice(whole?.length)
  if (!whole || !isTraitLine(scores) || isTraitLine(text) || withoutErupted(text).erupted) return null
  const meaning = meaningOf(name)
  // `Name: Rogue 2` is a name.
  const isLabel = meaning === 'name' ? !/\d.*\p{L}.*\d/u.test(scores.slice(0, 200)) : meaning !== undefined
  return isLabel || withoutGroupLabel(text) !== text || afterGmLabel(text) !== null ? null : { name, scores }
}

export function readNameLine(line: string): string {
  const text = undress(line)
  const label = labelOf(text)
  const typed = label?.meaning === 'name' && label.value ? label.value : text
  const exact = fromJsonString(typed)
  if (exact !== null) return exact
  const plain = typed
    .replace(/\*\*|[\u00ad\u200b]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/ ?:$| #{1,6}$/, '')
    .replace(/^([*_]{1,2})([^*_]+)\1$/, '$2')
  return fromJsonString(plain) ?? plain.replace(/^[“„]([^“”]*)[”“]$/, '$1').normalize('NFC')
}

const cellsOf = (text: string): string[] =>
  text
    .replaceAll('*', '')
    .split(/[\s|:,]+/, 8)
    .filter(Boolean)

/** `PRO STR ATH`, with the figures to come on the next line. */
export function isTraitHeadings(text: string): boolean {
  const words = cellsOf(text)
  return words.length > 1 && words.length < 8 && words.every(traitNamed)
}

/** `PRO STR ATH` above `15 13 12` becomes `PRO 15 STR 13 ATH 12`. */
export function pairUp(headings: string, figures: string): string | null {
  if (!isTraitHeadings(headings)) return null
  const [words, numbers] = [cellsOf(headings), cellsOf(figures)]
  if (words.length !== numbers.length || !numbers.every((number) => /^\d/.test(number))) return null
  return words.map((word, index) => `${word} ${numbers[index]}`).join(' ')
}
