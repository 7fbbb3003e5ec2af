import type { Topic } from '../rules/modifiers'

export interface Passage {
  text: string
  /** Our own ruling, where the game's authors give none. */
  house: boolean
}

export interface RuleTable {
  head: string[]
  rows: string[][]
  house: boolean
}

/** Tell them apart with `'text' in block`. */
export type Block = Passage | RuleTable

export interface Entry {
  title: string
  /** Other words that a GM might search for. */
  keywords: string
  body: Block[]
  /** A line or two, or a small table, for the one-page reference. */
  brief: Block[]
}

export const CHAPTERS = ['Tests', 'Attacks', 'Injury', 'Turn order', 'Battlefield', 'Kaiju'] as const
export type Chapter = (typeof CHAPTERS)[number]

export interface Article extends Entry {
  topic: Topic
  chapter: Chapter
}

export const rule = (text: string): Passage => ({ text, house: false })
export const house = (text: string): Passage => ({ text, house: true })

export function table(head: string[], rows: (string | number)[][], isHouse = false): RuleTable {
  return { head, rows: rows.map((row) => row.map(String)), house: isHouse }
}
