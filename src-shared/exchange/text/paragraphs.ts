import { checkCount, IMPORT_LIMITS } from '../../notation/import-limits'
import { meaningOf } from '../fields/labels'
import {
  depthOf,
  isHeading,
  isQuotation,
  isStatLine,
  isTraitLine,
  LINE_BREAK,
  ONE_LEVEL,
  oneLineCharacter,
  undress,
  type OneLine,
} from './lines'

export interface Line {
  number: number
  raw: string
  /** Undressed. */
  text: string
  /** See `depthOf`. */
  depth: number
  /** It starts a paragraph. */
  apart: boolean
}
export type Paragraph = [Line, ...Line[]]

/** Rules and code fences part blocks as a blank line does. */
const GAP = /^[\s\u200b\ufeff]*$|^\s{0,8}(?:[-=*_~—][-=*_~— ]{2,200}|```\w{0,20})\s{0,8}$/
const TABLE_RULE = /^\s{0,8}\|[-:| ]{3,200}$/
const LIST_TAG = /\[(\/?)list(?:=\w{1,9})?\]/gi
/** The headings of a table of two columns: `| Trait | Score |`, `| Weapon | Damage |`. */
const TWO_HEADINGS = /^\**(\p{L}{1,12})\** ?[:\t,;] ?\**(?:scores?|values?|ratings?|levels?|damage|dmg)\**$/iu
const TRAIT_HEADING = /^(?:trait|stat|attribute|ability|field|name)s?$/i

const withoutQuoteMark = (line: string): string => line.replace(/^> ?/, '')

/** A quotation that stands apart, with a name and then traits, is a character and not the notes of the one before. */
function withoutQuotedBlocks(lines: string[]): string[] {
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (lines[end]?.startsWith('>')) end++
    if (end === start || lines[start - 1]?.trim()) continue
    const inner = lines.slice(start, end).map(withoutQuoteMark)
    const [name = '', ...rest] = inner.map(undress)
    if (isStatLine(name) || !rest.some(isTraitLine)) continue
    for (const [at, line] of inner.entries()) lines[start + at] = line
  }
  return lines
}

export function splitLines(text: string): string[] {
  const lines = text.split(LINE_BREAK, IMPORT_LIMITS.lines + 1)
  checkCount(lines.length, 'lines')
  // A whole post, quoted in a reply.
  const quoted = lines.every((line) => line.startsWith('>') || line.trim() === '')
  return quoted ? lines.map(withoutQuoteMark) : withoutQuotedBlocks(lines)
}

/** A table's heading row says nothing, or is the label of the list below it. Null is nothing. */
function textOf(raw: string): string | null {
  if (TABLE_RULE.test(raw)) return null
  if (isQuotation(raw)) return raw
  const text = undress(raw)
  const [, heading] = (/[|\t,;]/.test(raw) && TWO_HEADINGS.exec(text)) || []
  if (heading === undefined) return text
  if (TRAIT_HEADING.test(heading)) return null
  const meaning = meaningOf(heading)
  return typeof meaning === 'object' && meaning.holds === 'list' ? `${heading}:` : text
}

const startsBlock = (raw: string, text: string): boolean =>
  isHeading(raw) || /^\W{0,3}name\W{0,3}[:\t]/i.test(text)

/** Under someone's name, `When angry: STR 15` is nobody new. */
const isTitle = ([{ raw, text }, second]: Paragraph): boolean =>
  !second && (isHeading(raw) || text.endsWith(':'))

function paragraphFrom(line: Line, whole: OneLine | null): Paragraph {
  if (!whole) return [{ ...line, apart: true }]
  return [
    { ...line, raw: whole.name, text: whole.name, apart: true },
    { ...line, text: whole.scores },
  ]
}

export function* paragraphsOf(lines: readonly string[]): Generator<Paragraph> {
  let open: Paragraph | null = null
  let [unquoted, forumLists, inRoster] = [0, 0, false]
  for (const [index, raw] of lines.entries()) {
    // What is quoted is free text, whatever it looks like.
    const isFree = isQuotation(raw)
    const listTags = !isFree && raw.includes('[') ? [...raw.matchAll(LIST_TAG)] : []
    const closed = listTags.filter(([, closes]) => closes).length
    forumLists += listTags.length - closed
    const depth = depthOf(raw.replace(LIST_TAG, '')) + ONE_LEVEL * forumLists
    forumLists = Math.max(0, forumLists - closed)
    const text = textOf(raw)
    if (text === null || (text === '' && listTags.length > 0)) continue

    const line = { number: index + 1, raw, text, depth, apart: false }
    const isGap = GAP.test(raw) || text === ''
    const whole: OneLine | null =
      (!open || inRoster || isTitle(open)) && !isFree ? oneLineCharacter(text) : null
    if (open && !isGap && !whole && (isFree || !startsBlock(raw, text))) {
      open.push(line)
      if (!isFree) checkCount(++unquoted, 'lines in one block')
      continue
    }
    if (open) yield open
    open = isGap ? null : paragraphFrom(line, whole)
    inRoster = whole !== null
    unquoted = 1
  }
  if (open) yield open
}
