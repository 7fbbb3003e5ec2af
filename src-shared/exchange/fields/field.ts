import type { Character } from '../../campaign/character'
import type { Warn } from '../../notation/misread'
import type { Stock } from '../../rules/armoury'
import type { Draft } from './draft'

/** A labelled line of a stat block, which is also a column of a table. */
export interface Field {
  label: string
  /** Other labels that people use for it, in lower case. */
  aliases: string[]
  /** Several lines or cells add up; `number` is a whole number. */
  holds: 'list' | 'number' | 'word'
  /** `armoury` is the one that the text will be read with. */
  write(character: Character, armoury?: Stock): string | number
  /** Whether a reader would come to the same without being told. By default, whether it is empty. */
  goesWithoutSaying?(character: Character): boolean
  read(draft: Draft, text: string, warn: Warn): void
}

export function needsSaying(field: Field, character: Character): boolean {
  return !(field.goesWithoutSaying?.(character) ?? field.write(character) === '')
}
