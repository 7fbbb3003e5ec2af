// `[//]: # (words)` and its kin are how Markdown is given a comment. A GM keeps secrets in them, so doubt hides.

const MOST_LETTERS = 5000

/** All that comes before a comment's words. `[Clerk]: #12 is Ada` is a line of speech. */
const OPENING = new RegExp(
  [
    /^[ \t>]{0,20}(?:(?:[-*+]|\d{1,9}[.)])[ \t]{1,4})?/.source,
    /(?:\[(?:\/\/|comment)\]:(?:[ \t]{0,9}(?:#|<>))?|\[[^\]]{1,200}\]:[ \t]{0,9}(?:#(?!\d)|<>))/.source,
  ].join(''),
)

const CLOSERS = new Map([
  ['(', ')'],
  ['"', '"'],
  ["'", "'"],
])

const isFence = (line: string): boolean => line.startsWith('```')

const bracketsOpened = (line: string): number => line.split('(').length - line.split(')').length

/** How many of the following lines a comment's words run on for. */
function linesRunOn(words: string, following: string[]): number {
  const closer = CLOSERS.get(words.charAt(0))
  if (!closer) return 0
  const ends = (line: string): boolean => line.trimEnd().endsWith(closer)
  const upTo = (lines: string[], closes: typeof ends): number => lines.findIndex(closes) + 1
  const paragraph = following.slice(0, [...following, ''].indexOf(''))
  if (closer !== ')') return ends(words.slice(1)) ? 0 : upTo(paragraph, ends)

  const closesIt = (line: string): boolean => ends(line) && bracketsOpened(line) < 0
  const isOpen = bracketsOpened(words) > 0
  if (ends(words)) return isOpen ? upTo(paragraph, closesIt) : 0
  // Only a bracket that is plainly open carries a comment into another paragraph, and never into code.
  const prose = following.slice(0, [...following, '```'].findIndex(isFence))
  return isOpen ? upTo(prose, closesIt) || upTo(paragraph, ends) : upTo(paragraph, closesIt)
}

function linesFrom(lines: string[], start: number): string[] {
  let end = start
  for (let letters = 0; end < lines.length && letters < MOST_LETTERS; end++)
    letters += 1 + (lines[end]?.length ?? 0)
  return lines.slice(start, end)
}

/** How many lines follow the one on which a comment opens. Its words may begin on a later one. */
function linesAfter(opening: string, following: string[]): number {
  const words = opening.replace(OPENING, '').trim()
  if (words !== '') return linesRunOn(words, following)
  const start = following.findIndex((line) => line.trim() !== '')
  const later = following[start]?.trim() ?? ''
  const length = linesRunOn(later, following.slice(start + 1))
  const isWhole = length > 0 || (later.length > 1 && CLOSERS.get(later.charAt(0)) === later.at(-1))
  return isWhole ? start + 1 + length : 0
}

/** Fenced code stays as it is. */
export function withoutComments(text: string): string {
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/)
  const lastFence = lines.findLastIndex(isFence)
  let [inCode, lastHidden] = [false, -1]
  return lines
    .flatMap((line, place) => {
      const isHidden = place <= lastHidden
      if (!isHidden && isFence(line)) inCode = !inCode && place < lastFence
      if (inCode || !OPENING.test(line)) return isHidden ? [] : line
      // A comment that was left open may have run on into this one.
      lastHidden = Math.max(lastHidden, place + linesAfter(line, linesFrom(lines, place + 1)))
      return isHidden ? [] : ''
    })
    .join('\n')
}
