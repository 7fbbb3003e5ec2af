import { opensSecretCallout } from './callouts'

// Finds what is the GM's own. It goes by places in the source, because a comment can begin in one block and end in
// another. Where it is unclear how far a secret runs, it runs on. Closed code is never a comment.

export interface Span {
  start: number
  end: number
}

/** Where a parser found code and quotations. The quotations come outermost first. */
export type Layout = Record<'inlineCode' | 'fences' | 'quotes', Span[]>

const MAY_HOLD_ANY = /^\s*---|%%|<!--|\[!|\]:/
const FRONT_MATTER = /^\s*---[ \t]*\n(?:(?:[^]*?\n)?(?:---|\.\.\.)[ \t]*(?=\n|$)|[\w-]+:[^]*)/
const CLOSED_FENCE = /^(`{3,}|~{3,})[^]*\n[ \t>]*\1[`~]*\s*$/

/** `[//]: # (words)` and its kin. `[Clerk]: #12 is Ada` is a line of speech. */
const LINK_COMMENT =
  /\[(?:\/\/|comment)\]:(?:[ \t]*(?:#|<>))?|\[(?<=^[ \t>*+\d.)-]{0,40}\[)[^\]\n]{1,200}\]:[ \t]*(?:#(?!\d)|<>)/gm

const holds = ({ start, end }: Span, at: number): boolean => start <= at && at < end

/** Where `mark` next stands, or else the end of the text. */
function nextOf(text: string, mark: RegExp, from: number): number {
  const distance = text.slice(from).search(mark)
  return distance < 0 ? text.length : from + distance
}

type IsLiteral = (at: number) => boolean

function htmlComments(text: string, isLiteral: IsLiteral): Span[] {
  const spans: Span[] = []
  let [start, depth] = [0, 0]
  for (const { 0: mark, index } of text.matchAll(/<!--|-->/g)) {
    if (mark === '-->') {
      if (depth > 0 && --depth === 0) spans.push({ start, end: index + mark.length })
    } else if (depth > 0) depth++
    else if (!isLiteral(index)) [start, depth] = [index, 1]
  }
  return depth > 0 ? [...spans, { start, end: text.length }] : spans
}

function percentComments(text: string, isLiteral: IsLiteral): Span[] {
  const marks: number[] = []
  for (const { index } of text.matchAll(/%%/g))
    if (marks.length % 2 === 1 || !isLiteral(index)) marks.push(index)
  const spans = marks.flatMap((start, place) =>
    place % 2 === 0 ? { start, end: (marks[place + 1] ?? text.length - 2) + 2 } : [],
  )
  if (marks.length % 2 === 0) return spans
  // One stray mark turns every later comment inside out, so only the lines before it can be trusted.
  const stray = spans.find(({ start, end }) => end === text.length || text.slice(start, end).includes('\n'))
  const start = text.lastIndexOf('\n', stray?.start) + 1
  return [...spans, { start: marks.find((mark) => mark >= start) ?? start, end: text.length }]
}

/** The words end at the first line that shows two of three signs: their closing mark, no open bracket, a gap below. */
function endOfWords(text: string, from: number): number {
  const start = nextOf(text, /\S/, from)
  const closer = { '(': ')', '"': '"', "'": "'" }[text.charAt(start)]
  if (!closer) return nextOf(text, /\n/, from)
  let open = 1
  for (const { 0: line, index } of text.slice(start + 1).matchAll(/.+/g)) {
    const end = start + 1 + index + line.length
    const isClosed = line.trimEnd().endsWith(closer)
    open += line.split('(').length - line.split(')').length
    const signs = [isClosed, closer === ')' ? open <= 0 : isClosed, /^\n[ \t>]*\n/.test(text.slice(end))]
    if (signs.filter(Boolean).length >= 2) return end
  }
  return text.length
}

function linkComments(text: string, isLiteral: IsLiteral): Span[] {
  const spans: Span[] = []
  for (const { 0: opening, index: start } of text.matchAll(LINK_COMMENT))
    if (spans.at(-1)?.end !== text.length && !isLiteral(start))
      spans.push({ start, end: endOfWords(text, start + opening.length) })
  return spans
}

/** Each runs to the end of its quotation. In a block of HTML there is none, and a gap ends it. */
function secretCallouts(text: string, quotes: Span[], isLiteral: IsLiteral): Span[] {
  return [...text.matchAll(/\[!.*/g)].flatMap(({ 0: line, index }) => {
    if (!opensSecretCallout(line) || isLiteral(index)) return []
    const quote = quotes.findLast((each) => holds(each, index))
    const opensQuote = quote && /^>\s*$/.test(text.slice(quote.start, index))
    return { start: opensQuote ? quote.start : index, end: quote?.end ?? nextOf(text, /\n\s*\n/, index) }
  })
}

export function merged(spans: Span[]): Span[] {
  const all: Span[] = []
  for (const span of spans.toSorted((one, other) => one.start - other.start)) {
    const last = all.at(-1)
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end)
    else all.push({ ...span })
  }
  return all
}

/** Front matter is among the comments. Lines must end in `\n`. */
export function gmSpans(
  text: string,
  layoutOf: (text: string) => Layout,
): { comments: Span[]; callouts: Span[] } {
  if (!MAY_HOLD_ANY.test(text)) return { comments: [], callouts: [] }
  const { inlineCode, fences, quotes } = layoutOf(text)
  const code = [
    ...inlineCode,
    ...fences.filter(({ start, end }) => CLOSED_FENCE.test(text.slice(start, end))),
  ]
  const inCode: IsLiteral = (at) => code.some((span) => holds(span, at))
  const others = [
    ...(FRONT_MATTER.exec(text) ?? []).map(({ length }) => ({ start: 0, end: length })),
    ...htmlComments(text, inCode),
    ...linkComments(text, inCode),
  ]
  const percents = percentComments(text, (at) => inCode(at) || others.some((span) => holds(span, at)))
  return { comments: merged([...others, ...percents]), callouts: secretCallouts(text, quotes, inCode) }
}
