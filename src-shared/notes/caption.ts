import { hasPictures, linesOf, type NoteTree } from './tree'

const MOST_LETTERS = 200

/** One short line, such that the note's picture is the point of it. A heading, a list or a quotation is more than that. */
export function isCaption(body: NoteTree): boolean {
  const [line = '', ...more] = linesOf(body)
  const isPlain = body.children.every((node) => node.type !== 'element' || node.tagName === 'p')
  return isPlain && !hasPictures(body) && more.length === 0 && line.length <= MOST_LETTERS
}
