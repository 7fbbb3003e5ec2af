import { linesOf, type NoteTree } from '../notes/tree'

const LETTERS_A_LINE = 55
const FREE_LINES = 3
/** A line of a handout, with the gap that follows a paragraph. */
const LINE_MM = 9.5
/** A title of three lines, and the free lines. */
const KEPT_MM = 95

const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/gu

function rowsOf(line: string): number {
  const count = (letters: RegExp): number => line.match(letters)?.length ?? 0
  return Math.ceil((line.trim().length + count(WIDE) + count(/\p{Lu}/gu) / 2) / LETTERS_A_LINE)
}

/** An estimate of the millimetres of its page that a handout's picture must leave for the title and the text. */
export function roomForText(body: NoteTree): number {
  const headings = body.children
    .filter((node) => node.type === 'element')
    .filter(({ tagName }) => /^h\d/.test(tagName))
  // A heading takes twice the room.
  const lines = [body, ...headings].flatMap(linesOf).reduce((sum, line) => sum + rowsOf(line), 0)
  return KEPT_MM + Math.max(0, lines - FREE_LINES) * LINE_MM
}

/** A Letter page, less the least that a picture takes. */
const MOST_MM = 170

export const mayOutgrowPage = (body: NoteTree): boolean => roomForText(body) > MOST_MM
