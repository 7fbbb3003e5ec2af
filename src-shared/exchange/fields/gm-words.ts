import { escaped, quote } from '../../notation/names'
import { fromJsonString } from '../../notation/tokens'

const GM = String.raw`(?:gm|dm|game ?master|referee)(?:['’]?s)?(?: eyes)?`
const WORDS = String.raw`(?:(?:${GM}|secrets?|spoilers?|private|confidential|truth|twist)(?:[ -](?:only|notes?|info|secrets?))?)`
const LABEL = new RegExp(
  String.raw`^[*_([!]{0,4}(?:the )?${WORDS}[*_]{0,2}(?:[:)\]]| [-–—] |$)[*_]{0,2}\s*`,
  'i',
)
/** These give a secret away wherever they stand, and need no colon. */
const TELLTALES = String.raw`(?:gm|dm|game ?master|i?spoilers?|secretly|in secret|unbeknownst|the players|the pcs)(?![\p{L}\p{N}])`
/** How Markdown, HTML, Discord and Reddit hide text. Reddit's `>!` has lost its `>` at the start of a line. */
const HIDING = String.raw`%%|<!--|<details|\|\||>!|^!(?=.*!<)`
const MARK = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:(?:${WORDS}|(?:hidden|secret|true) \p{L}{1,12}(?=[*_]{0,2}:))[*_]{0,2}(?: ?:|[)\]])|${TELLTALES})|${HIDING}`,
  'iu',
)

/** What follows `Secret:`, `GM only:` or the like at the start of a line; null for any other line. */
export function afterGmLabel(text: string): string | null {
  const [label] = LABEL.exec(text) ?? []
  return label === undefined ? null : text.slice(label.length)
}

/** Where the GM's own words begin in a line: the start of the clause that has such a mark. −1 without one. */
function gmWordsAt(text: string): number {
  const at = afterGmLabel(text) === null ? text.search(MARK) : 0
  if (at <= 0) return at
  if (!/\p{L}/u.test(text.charAt(at))) return at
  const stop = Math.max(...[...'.,;|!?([\n'].map((mark) => text.lastIndexOf(mark, at)))
  return '(['.includes(text.charAt(stop)) ? Math.max(stop, 0) : stop + 1
}

/** A text parted at the first of the GM's own words, on any line. Null where it has none. */
export function partedAtGmWords(text: string): { shown: string; secret: string } | null {
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    const words = line.replace(/^[\s>#•-]+/, '')
    const at = gmWordsAt(words)
    if (at < 0) continue
    const cut = at === 0 ? index : index + line.length - words.length + at
    return {
      shown: text
        .slice(0, cut)
        .trimEnd()
        .replace(/[,;|\s]{1,9}$/, ''),
      secret: text.slice(cut).trim(),
    }
  }
  return null
}

/** What the app wrote to be taken exactly: a JSON string with an escape, which nobody types. Null for other text. */
export const exactTextIn = (written: string): string | null =>
  written.includes('\\') ? fromJsonString(written) : null

export function writeExactText(text: string): string {
  const quoted = quote(text)
  if (quoted.includes('\\')) return quoted
  return quoted.replace(text.includes(':') ? ':' : /(?<=^")./u, escaped)
}
