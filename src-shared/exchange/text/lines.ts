import { traitNamed } from '../../notation/names'
import { fromJsonString } from '../../notation/tokens'
import { isTraitField, meaningOf, type Meaning } from '../fields/labels'

/** Word's soft line break and page break end a line too. */
export const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/

const FORUM_TAG = /\[\/?(?:[biu*]|list|size|color|center|code|quote)(?:=[^\]]{0,20})?\]/gi
const BULLET = /^(?:#{1,6}\s+|(?:[-–—*+o]|\d{1,3}[.)])\s+(?=\S)|[•◦▪▫‣⁃·●○■□➢►\uf0a7\uf0b7]\s*)/

/** Without the codes by which a terminal colours its text. */
const uncoloured = (text: string): string => text.replace(/[^\P{Cc}\s]\[[\d;]{0,20}m/gu, '')

/** A line without its bullet, its heading marks and the space around it. */
export function undress(line: string): string {
  let text = uncoloured(line)
    .trim()
    .replace(/^[\u200b\u200e\u200f\ufeff]{1,9}/, '')
  if (text.startsWith('[')) text = text.replace(FORUM_TAG, '').trim()
  // A row of a Markdown table is a label and its value.
  if (text.startsWith('|') && text.endsWith('|')) text = text.slice(1, -1).replace('|', ':').trim()
  text = text.replace(BULLET, '').replace(BULLET, '')
  return text.includes('"') ? text : text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
}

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
  const start = withoutErupted(text).rest.slice(0, 80)
  const [, word = '', after = ''] = /^[*_]{0,3}(\p{L}+)[*_.]{0,3}\s*(.*)/su.exec(start) ?? []
  return traitNamed(word) !== undefined && /^(?:[:=]|[-+–—−.\s]*\d|[([].*\d|[\p{L} ]{1,16}\(\d)/u.test(after)
}

export function isStatLine(text: string): boolean {
  const label = labelOf(text)
  return (
    isTraitLine(text) ||
    (label !== null && label.meaning !== 'name' && (label.marked || /^\d/.test(label.value)))
  )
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
