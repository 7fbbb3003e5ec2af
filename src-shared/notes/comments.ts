// `[//]: # (words)` and its kin are how Markdown is given a comment. A GM keeps secrets in them.

const MOST_LINES = 100

/** All that comes before a comment's words. With any other label, `[Crier]: #1 is Ada` is a line of speech. */
const OPENING = new RegExp(
  [
    /^[ \t>]{0,20}(?:(?:[-*+]|\d{1,9}[.)])[ \t]{1,4})?/.source,
    '(?:',
    /\[(?:\/\/|comment)\]:(?:[ \t]{0,9}(?:#|<>))?/.source,
    '|',
    /\[[^\]]{1,200}\]:[ \t]{0,9}(?:<>|#(?=\s|\(|$)|#(?!\d)\S{1,200}(?=\s{0,9}(?:[("']|$)))/.source,
    ')',
  ].join(''),
)

const CLOSERS = new Map([
  ['(', ')'],
  ['"', '"'],
  ["'", "'"],
])

const countIn = (line: string, mark: string): number => line.split(mark).length - 1

/** How many lines after the first the words run on: to one that ends with a closing mark which it did not open. */
function linesRunOn(words: string, following: string[]): number {
  const closer = CLOSERS.get(words.charAt(0))
  if (!closer) return 0
  const inBrackets = closer === ')'
  const opened = (line: string): number => countIn(line, '(') - countIn(line, ')')
  const isOpen = inBrackets && opened(words) > 0
  if (!isOpen && words.length > 1 && words.endsWith(closer)) return 0
  for (const [place, line] of following.entries()) {
    // Only a bracket that is plainly open carries a comment into another paragraph.
    if (line.trim() === '' && !isOpen) break
    const closes = inBrackets ? opened(line) < 0 : closer === "'" || countIn(line, closer) % 2 === 1
    if (closes && line.trimEnd().endsWith(closer)) return place + 1
  }
  return 0
}

/** How many of `lines` a comment takes that opens on the first. */
function commentLength([first = '', ...rest]: string[]): number {
  const words = first.replace(OPENING, '').trim()
  const next = rest[0]?.trim() ?? ''
  if (words !== '' || !CLOSERS.has(next.charAt(0))) return 1 + linesRunOn(words, rest)
  return 2 + linesRunOn(next, rest.slice(1))
}

/** Fenced code stays as it is. */
export function withoutComments(text: string): string {
  const lines = text.split('\n')
  const isFence = (line: string): boolean => line.startsWith('```')
  const lastFence = lines.findLastIndex(isFence)
  let [inCode, hiddenUntil] = [false, 0]
  return lines
    .flatMap((line, place) => {
      if (place < hiddenUntil) return []
      if (isFence(line)) inCode = !inCode && place < lastFence
      if (inCode || !OPENING.test(line)) return line
      hiddenUntil = place + commentLength(lines.slice(place, place + MOST_LINES))
      return ''
    })
    .join('\n')
}
