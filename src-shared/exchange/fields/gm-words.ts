const GM = String.raw`(?:gm|dm|game ?master|referee)(?:['’]?s)?(?: eyes)?`
const WORDS = String.raw`(?:(?:${GM}|secrets?|spoilers?|private|confidential|truth|twist)(?:[ -](?:only|notes?|info|secrets?))?)`
const LABEL = new RegExp(
  String.raw`^[*_([!]{0,4}(?:the )?${WORDS}[*_]{0,2}(?:[:)\]]| [-–—] |$)[*_]{0,2}\s*`,
  'i',
)
/** Markdown's and Discord's ways of hiding text count too. */
const MARK = new RegExp(String.raw`(?<![\p{L}\p{N}])${WORDS}[*_]{0,2}(?: ?:|[)\]])|%%|<!--|\|\|`, 'iu')

/** What follows `Secret:`, `GM only:` or the like at the start of a line; null for any other line. */
export function afterGmLabel(text: string): string | null {
  const [label] = LABEL.exec(text) ?? []
  return label === undefined ? null : text.slice(label.length)
}

/** Where the GM's own words begin in a text: the start of the clause that has such a mark. −1 without one. */
export function gmWordsAt(text: string): number {
  const at = afterGmLabel(text) === null ? text.search(MARK) : 0
  if (at <= 0) return at
  if (!/\p{L}/u.test(text.charAt(at))) return at
  const stop = Math.max(...[...'.,;|!?([\n'].map((mark) => text.lastIndexOf(mark, at)))
  return '(['.includes(text.charAt(stop)) ? Math.max(stop, 0) : stop + 1
}

/** Of text that is kept exactly: `>` lines and cells. */
export const SHOWN_GM_WORDS = 'The description, which players see, seems to hold something for the GM alone.'
