import { CALLOUT, opensSecretCallout } from '../notes/callouts'
import { gmSpans } from '../notes/gm-spans'
import { layoutOf } from '../notes/gm-text'

const QUOTE_MARK = /^ {0,3}> ?/
/** What made a title secret, as in “GM only: the seal”. */
const SECRET_WORDS = /^[^\p{L}]*(?:(?:[gd]\.? ?m\.?(?:['’]s)?|secrets?|spoilers?|only)\b[^\p{L}[]*)+/iu

export interface Revealed {
  /** In place of the quotation's first line. */
  firstLine: string
  /** What it says, as Markdown. Any secret that is nested in it is still one. */
  text: string
}

/** A quotation that is a secret callout, once the players may read it. Null for any other. */
export function revealedCallout(quotation: string): Revealed | null {
  const [first = '', ...rest] = quotation.split(/\r?\n/)
  const opening = first.replace(QUOTE_MARK, '').trimStart()
  if (!QUOTE_MARK.test(first) || !opensSecretCallout(opening)) return null
  const typed = opening.replace(CALLOUT, '')
  const title =
    [typed, typed.replace(SECRET_WORDS, ''), ''].find((each) => !opensSecretCallout(`[!revealed] ${each}`)) ??
    ''
  const body = rest
    .map((line) => line.replace(QUOTE_MARK, ''))
    .join('\n')
    .trim()
  return {
    firstLine: `${first.slice(0, first.indexOf('>'))}> [!revealed] ${title}`.trimEnd(),
    text: [title.trim(), body].filter(Boolean).join('\n\n'),
  }
}

export interface Secret extends Pick<Revealed, 'text'> {
  /** Where its `>` is, each counted from 0. */
  line: number
  column: number
}

/** The secret callouts of a text, in lists and other quotations too. One within a secret or a comment has to wait. */
export function secretsIn(source: string): Secret[] {
  const layout = layoutOf(source)
  const hidden = gmSpans(source, () => layout).comments
  return layout.quotes.flatMap((quote) => {
    if (hidden.some(({ start, end }) => start <= quote.start && quote.start < end)) return []
    const above = source.slice(0, quote.start).split('\n')
    const lead = above.at(-1) ?? ''
    // Its later lines still carry the marks and the indent of what it stands in.
    const outerMarks = new RegExp(`\n(?:[ \t]*>){0,${lead.split('>').length - 1}}[ \t]*`, 'g')
    const revealed = revealedCallout(source.slice(quote.start, quote.end).replace(outerMarks, '\n'))
    if (!revealed) return []
    hidden.push(quote)
    return { text: revealed.text, line: above.length - 1, column: lead.length }
  })
}
