import type { ElementContent } from 'hast'
import { fold } from '../fold'
import { linesOf, type NoteTree } from './tree'

/** Links spell a heading without its punctuation, or with hyphens for its spaces. */
const headingKey = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

/** Whether a link's heading means this one. Of `Chapter#Scene`, the last counts. */
export const isHeadingFor = (text: string, heading: string): boolean =>
  [heading, heading.replace(/.*#/, '')].some((each) => headingKey(each) === headingKey(text))

/** `^id` at the end of a block is another thing that a link can lead to. */
export const isBlockFor = (text: string, heading: string): boolean =>
  heading.startsWith('^') && text.trimEnd().endsWith(heading)

const levelOf = (node: ElementContent): number =>
  node.type === 'element' && /^h\d$/.test(node.tagName) ? Number(node.tagName[1]) : Infinity

const wordsOf = (node: ElementContent): string => (node.type === 'element' ? linesOf(node).join(' ') : '')

/** A heading and all that is under it, or a block. Null where the note has no such thing. */
export function sectionOf({ children }: NoteTree, heading: string): NoteTree | null {
  const block = children.find((node) => isBlockFor(wordsOf(node), heading))
  if (block) return { type: 'root', children: [block] }
  const start = children.findIndex((node) => levelOf(node) < Infinity && isHeadingFor(wordsOf(node), heading))
  const opening = children[start]
  if (!opening) return null
  const end = children.findIndex((node, place) => place > start && levelOf(node) <= levelOf(opening))
  return { type: 'root', children: children.slice(start, end < 0 ? undefined : end) }
}

export const headingsIn = (text: string): { words: string; start: number }[] =>
  [...text.matchAll(/^ {0,3}#{1,6}[ \t]+(.*)/gm)].map(({ 1: words = '', index }) => ({ words, start: index }))

/** A text from one of its headings on, or all of it where it has no such heading. */
export function textFrom(text: string, heading: string): string {
  const headings = heading ? headingsIn(text) : []
  return text.slice(headings.find(({ words }) => isHeadingFor(words, heading))?.start ?? 0)
}
