import type { Note } from '../campaign/note'

/** A list item or a heading of a note. */
export interface Item {
  /** Where its line starts in the note's text. */
  start: number
  /** Where it ends, with the lines that are indented under it, or with a heading's section. */
  end: number
  /** A heading's, from 1. A list item has 0. */
  level: number
  /** Where its box is, or would go. A heading has a mark after its words instead. */
  boxAt: number
  box: 'none' | 'open' | 'done'
  /** The rest of its first line. */
  text: string
  isOutermost: boolean
  isNumbered: boolean
  isUnderScenes: boolean
}

const ITEM =
  /^(?<lead>(?<indent>[ \t>]*)(?:[-*+]|(?<number>\d{1,9})[.)])[ \t]+)(?:\[(?<mark>[ xX])\](?:[ \t]+|$))?(?<text>.*)/
export const PLAYED = '✓'
const HEADING = /^( {0,3}(#{1,6})[ \t]+)(.*)/
const PLAYED_MARK = /[✓✔✅]\ufe0f?$/
const FENCE = /^[ \t>]*(`{3,}(?!.*`)|~{3,})/
const SCENES_TITLE = /^[^\p{L}]*(?:(?:the|potential|possible)\s+)?scenes\b/iu

function readItems(body: string): Item[] {
  const items: Item[] = []
  let [fence, scenesLevel] = ['', 0]
  let outer: Item | null = null
  let sections: Item[] = []
  for (const { 0: line, index: start } of body.matchAll(/.*\S.*/g)) {
    const end = start + line.length
    if (outer && /^(?: {2}|\t)/.test(line)) outer.end = end
    else outer = null
    const [, opening = '', hashes = '', title = ''] = (!fence && !outer && HEADING.exec(line)) || []
    if (hashes) sections = sections.filter(({ level }) => level < hashes.length)
    for (const section of sections) section.end = end
    const mark = FENCE.exec(line)?.[1] ?? ''
    if (fence || mark) {
      fence = fence ? (mark.startsWith(fence) ? '' : fence) : mark
      continue
    }
    if (hashes) {
      const isUnderScenes = scenesLevel > 0 && hashes.length > scenesLevel
      if (!isUnderScenes) scenesLevel = SCENES_TITLE.test(title) ? hashes.length : 0
      const text = title.trimEnd().replace(PLAYED_MARK, '').trimEnd()
      const heading: Item = {
        start,
        end,
        level: hashes.length,
        boxAt: start + opening.length + text.length,
        box: text === title.trimEnd() ? 'none' : 'done',
        text,
        isOutermost: true,
        isNumbered: false,
        isUnderScenes,
      }
      items.push(heading)
      sections.push(heading)
    }
    const { lead, indent = '', number, mark: tick, text = '' } = ITEM.exec(line)?.groups ?? {}
    if (!lead || !/[\p{L}\p{N}]/u.test(text)) continue
    const item: Item = {
      start,
      end,
      level: 0,
      boxAt: start + lead.length,
      box: tick === undefined ? 'none' : tick === ' ' ? 'open' : 'done',
      text: text.trim(),
      isOutermost: outer === null && !indent.includes('>'),
      isNumbered: number !== undefined,
      isUnderScenes: scenesLevel > 0,
    }
    items.push(item)
    if (item.isOutermost) outer = item
  }
  return items
}

const read = new WeakMap<Note, Item[]>()

export function itemsOf(note: Note): Item[] {
  const items = read.get(note) ?? readItems(note.body)
  read.set(note, items)
  return items
}
