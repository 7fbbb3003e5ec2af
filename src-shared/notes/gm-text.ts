import { visit } from 'unist-util-visit'
import { gmSpans, merged, type Layout, type Span } from './gm-spans'
import { parseMarkdown } from './syntax'

export function layoutOf(text: string): Layout {
  const layout: Layout = { inlineCode: [], fences: [], quotes: [] }
  visit(parseMarkdown(text), ({ type, position }) => {
    const span = { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 }
    if (type === 'blockquote') layout.quotes.push(span)
    if (type === 'inlineCode') layout.inlineCode.push(span)
    if (type === 'code') layout.fences.push(span)
  })
  return layout
}

export function replaceSpans<S extends Span>(text: string, spans: S[], write: (span: S) => string): string {
  const pieces = spans.map((span, place) => text.slice(spans[place - 1]?.end ?? 0, span.start) + write(span))
  return pieces.join('') + text.slice(spans.at(-1)?.end ?? 0)
}

/** Ends every line in `\n`, and takes out the non-characters that stand for pieces of a note while it is read. */
export const tidied = (text: string): string =>
  text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/^\ufeff|[\ufdd0-\ufdd2]/g, '')

const CUT = '\ufdd2'
/** A line that held nothing else goes too: it would leave an empty bullet, or split a table. */
const EMPTIED_LINE = /^[ \t>]*(?:(?:[-*+]|\d+[.)])[ \t]+)?(?:\ufdd2[ \t]*)+(?:\n|$)/gm

export function withoutGmText(source: string): string {
  // What was cut may have held a backtick that made a later secret look like code, so the rest is read again.
  for (let text = tidied(source); ;) {
    const { comments, callouts } = gmSpans(text, layoutOf)
    const spans = merged([...comments, ...callouts])
    if (spans.length === 0) return text
    text = replaceSpans(text, spans, () => CUT)
      .replace(EMPTIED_LINE, '')
      .replaceAll(CUT, '')
  }
}
