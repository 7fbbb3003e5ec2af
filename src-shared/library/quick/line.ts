import { powerLevel } from '../../rules/scores'
import { POWER_LEVELS } from './scale'

/** What a line such as `3 elite dock workers` asks for. Null where it does not say. */
export interface NpcLine {
  count: number | null
  level: number | null
  /** The trade, as typed. */
  trade: string
  /** The same with the words of its level, which may be part of an archetype's name. */
  wholeTrade: string
  names: string[]
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ')
const COUNT_WORDS = new Map([
  ...NUMBERS.map((word, place) => [word, place + 1] as const),
  ...Object.entries({ 'a dozen': 12, 'a pair of': 2, 'a couple of': 2, an: 1, a: 1, the: 1 }),
])
const LEVEL_WORDS = new Map([
  ...POWER_LEVELS.map((level) => [powerLevel(level).toLowerCase(), level] as const),
  ...Object.entries({ green: 7, novice: 7, rookie: 7, skilled: 13, veteran: 16, expert: 16, legendary: 22 }),
])

const COUNT_BEFORE = new RegExp(String.raw`^(\d+|${[...COUNT_WORDS.keys()].join('|')})(?: ?[x×])? `, 'i')
const COUNT_AFTER = / [x×] ?(\d+)$/i
const LEVEL = new RegExp(`^(${[...LEVEL_WORDS.keys()].join('|')}) `, 'i')
const NAMING = /(?:^|,? )(?:named|called)(?: |$)/i

/** A name typed all in lower case gets its capitals. */
const asName = (typed: string): string => {
  const name = typed.trim().replace(/^["“](.*)["”]$/, '$1')
  return name === name.toLowerCase() ? titled(name) : name
}

export const titled = (text: string): string =>
  text
    .replace(/(?<=^| )(?!(?:of|the|and) )\p{Ll}/gu, (letter) => letter.toUpperCase())
    .replace(/^\p{Ll}/u, (letter) => letter.toUpperCase())

export function readNpcLine(typed: string): NpcLine {
  const text = typed.normalize('NFKC').replace(/\s+/g, ' ').trim()
  const naming = NAMING.exec(text)
  const [who, named] = naming
    ? [text.slice(0, naming.index), text.slice(naming.index + naming[0].length)]
    : [text, '']

  const counting = COUNT_BEFORE.exec(who) ?? COUNT_AFTER.exec(who)
  const figure = counting?.[1]?.toLowerCase()
  const count = figure === undefined ? null : Math.max(1, COUNT_WORDS.get(figure) ?? Number(figure))
  const wholeTrade = counting ? who.replace(counting[0], '') : who
  const [levelText = '', levelWord = ''] = LEVEL.exec(wholeTrade) ?? []
  const names = (count ?? 1) > 1 ? named.split(/,? (?:and|&) |,/) : [named]
  return {
    count,
    level: LEVEL_WORDS.get(levelWord.toLowerCase()) ?? null,
    trade: wholeTrade.slice(levelText.length),
    wholeTrade,
    names: names.map(asName).filter(Boolean),
  }
}
