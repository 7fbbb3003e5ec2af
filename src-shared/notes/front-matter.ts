/*
 * Aliases and tags are wanted from every note at once, and by code that runs at launch. So these two lists are read
 * here without a YAML parser, which also forgives a fault elsewhere in the front matter. `properties.ts` reads the rest.
 */

const FRONT_MATTER = /^(\ufeff?---[ \t]*\r?\n)((?:[^]*?\n)??)(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/

export interface FrontMatter {
  yaml: string
  /** Where the YAML starts. */
  start: number
  /** Where the note's own text starts. */
  end: number
}

export function frontMatterOf(text: string): FrontMatter | null {
  const [whole, opening = '', yaml = ''] = FRONT_MATTER.exec(text) ?? []
  return whole === undefined ? null : { yaml, start: opening.length, end: whole.length }
}

export const withoutFrontMatter = (text: string): string => text.slice(frontMatterOf(text)?.end ?? 0)

export type ListName = 'aliases' | 'tags'

const entryNamed = (key: string): RegExp =>
  new RegExp(String.raw`^["']?(?:${key})["']?[ \t]*:(.*(?:(?:\r?\n)+[ \t-].*)*)(?:\r?\n)?`, 'im')

/** The key, and all the lines of its value. */
export const LIST_ENTRIES: Record<ListName, RegExp> = {
  aliases: entryNamed('alias(?:es)?'),
  tags: entryNamed('tags?'),
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'`
const BLOCK_ITEM = new RegExp(String.raw`^[ \t]*-[ \t]+(${QUOTED}|.*)`, 'gm')
const LINE_ITEM = new RegExp(String.raw`(${QUOTED}|[^,\s][^,\r\n]*)`, 'g')
/** YAML takes `#tag` for a comment too, but whoever typed it meant a tag. */
const COMMENT = /(?:^|\s)#\s.*/

function unquoted(item: string): string {
  if (/^".*"$/.test(item)) return item.slice(1, -1).replace(/\\(.)/g, '$1')
  if (/^'.*'$/.test(item)) return item.slice(1, -1).replaceAll("''", "'")
  return item.replace(COMMENT, '').replace(/^(?:null|~)$/, '')
}

/** Written as a block, in brackets, or as one line with commas. */
export function listIn(text: string, name: ListName): string[] {
  const value = LIST_ENTRIES[name].exec(frontMatterOf(text)?.yaml ?? '')?.[1]
  if (!value) return []
  const block = [...value.matchAll(BLOCK_ITEM)]
  const line = /^\s*\[([^]*)\]/.exec(value)?.[1] ?? value
  const items = block.length > 0 ? block : [...line.matchAll(LINE_ITEM)]
  return items.map(({ 1: item = '' }) => unquoted(item.trim()).trim()).filter(Boolean)
}
