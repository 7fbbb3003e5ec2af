import { CALLOUT, opensSecretCallout } from '../notes/callouts'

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
