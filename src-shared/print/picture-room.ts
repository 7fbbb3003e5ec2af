const LETTERS_A_LINE = 55
const FREE_LINES = 3
/** A line of a handout, with the gap that follows a paragraph. */
const LINE_MM = 9.5
/** A title of three lines, and the free lines. */
const KEPT_MM = 95

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/gu

function linesOf(line: string): number {
  const count = (letters: RegExp): number => line.match(letters)?.length ?? 0
  const lines = Math.ceil((line.trim().length + count(WIDE) + count(/\p{Lu}/gu) / 2) / LETTERS_A_LINE)
  return line.startsWith('#') ? 2 * lines : lines
}

/** An estimate of the millimetres of its page that a handout's picture must leave for the title and the text. */
export function roomForText(body: string): number {
  const lines = body.split('\n').reduce((sum, line) => sum + linesOf(line), 0)
  return KEPT_MM + Math.max(0, lines - FREE_LINES) * LINE_MM
}

/** A Letter page, less the least that a picture takes. */
const MOST_MM = 170

export const mayOutgrowPage = (body: string): boolean => roomForText(body) > MOST_MM
