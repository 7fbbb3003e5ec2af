import uFuzzy from '@leeoniya/ufuzzy'
import { readQuery, type Query } from './query'
import { finderOf, foldForSearch, startsWordIn, UNSPACED, wordsOf, type WordIndex } from './words'

interface Named {
  name: string
}

/** All the words of an item, its name's included. */
export type Details<T> = (item: T) => readonly WordIndex[]

const folded = new WeakMap<Named, string>()

/** Records are replaced, never changed in place, so each name is folded once. */
function foldedName(item: Named): string {
  let name = folded.get(item)
  if (name === undefined) folded.set(item, (name = foldForSearch(item.name).trim()))
  return name
}

const holds = (name: string, { stems }: Query): boolean =>
  stems.every((forms) => forms.some((form) => startsWordIn(name, form)))

/** Whether all that was typed is in the item's name, without a typo. */
export const matchesName = (item: Named, typed: string): boolean => holds(foldedName(item), readQuery(typed))

/** An index has no punctuation, so `left-handed` is looked for as two words, and `(` is never found. */
function testOfDetails({ stems }: Query): (indexes: readonly WordIndex[]) => boolean {
  const sought = stems.map((forms) =>
    forms.map((form) => wordsOf(form).map(finderOf)).filter(({ length }) => length > 0),
  )
  return (indexes) =>
    sought.every((forms) => forms.some((finders) => finders.every((finder) => indexes.some(finder))))
}

export const matchesDetails = (indexes: readonly WordIndex[], typed: string): boolean =>
  testOfDetails(readQuery(typed))(indexes)

/** 0 is best: the very name, its plural, its start, the starts of its words, then after a hyphen or in unspaced text. */
function rankOf(name: string, { text, words }: Query): number {
  if (name === text) return 0
  if (
    text.length > name.length &&
    name === words.map((forms) => forms.find((form) => name.includes(form))).join(' ')
  ) {
    return 1
  }
  if (name.startsWith(text)) return 2
  const startsWord = (form: string): boolean => name.startsWith(form) || name.includes(` ${form}`)
  return words.every((forms) => forms.some(startsWord)) ? 3 : 4
}

/**
 * One letter wrong, missing, added or swapped in each word, in any alphabet. A class such as `\p{L}`
 * would cost each word several frames to compile, and the default `compare`, which goes unused, loads a locale.
 */
const typos = new uFuzzy({
  interSplit: ' ',
  intraSplit: null,
  intraBound: null,
  intraChars: '\\S',
  intraMode: 1,
  intraSlice: [0, Infinity],
  compare: () => 0,
})
const TYPO_WORD = /^[\p{L}\p{M}]{4,30}$/u

/** uFuzzy looks anywhere in a text, and knows where words start only in English. So it is shown just their starts. */
function withTypoOf<T extends Named>(items: readonly T[], word: string): T[] {
  const among = (list: readonly T[], textOf: (item: T) => string): T[] =>
    (typos.filter(list.map(textOf), word) ?? []).flatMap((index) => list[index] ?? [])
  const anywhere = among(items, foldedName)
  if (UNSPACED.test(word)) return anywhere
  return among(anywhere, (item) =>
    wordsOf(foldedName(item))
      .map((each) => each.slice(0, word.length + 1))
      .join(' '),
  )
}

function withTypos<T extends Named>(items: readonly T[], { words }: Query): readonly T[] {
  return words.reduce<readonly T[]>(
    (left, [word = '']) =>
      TYPO_WORD.test(word)
        ? withTypoOf(left, word)
        : left.filter((item) => startsWordIn(foldedName(item), word)),
    items,
  )
}

/** Whether all that matches `next` matched `last` too. */
function narrows(next: Query, last: Query): boolean {
  return last.stems.every((forms, at) =>
    next.stems[at]?.every((longer) =>
      forms.some((form) => longer.startsWith(form) && wordsOf(form).length > 0),
    ),
  )
}

interface Searched<T> {
  query: Query
  details: unknown
  /** In the list's order, and without typos. */
  matched: T[]
  found: readonly T[]
}

/**
 * The latest searches of each list, so that one more letter scans only what still matched, and one less scans
 * nothing. Lists are never changed in place.
 */
const searches = new WeakMap<readonly Named[], Searched<Named>[]>()
const MOST_REMEMBERED = 20

/**
 * Each typed word must start a word. Matches in the name come first, the best leading, then those that need `details`.
 * Equal matches keep their order. Typos in names are forgiven only when nothing else is found.
 */
export function search<T extends Named>(
  items: readonly T[],
  typed: string,
  details?: Details<T>,
): readonly T[] {
  const query = readQuery(typed)
  if (query.words.length === 0) return items
  const byRank: T[][] = [[], [], [], [], []]
  const byDetails: T[] = []
  const earlier = ((searches.get(items) ?? []) as Searched<T>[]).filter((each) => each.details === details)
  const same = earlier.find((each) => each.query.text === query.text)
  if (same) return same.found
  const candidates = earlier.find((each) => narrows(query, each.query))?.matched ?? items
  const matched: T[] = []
  const isInDetails = testOfDetails(query)
  for (const item of candidates) {
    const name = foldedName(item)
    if (holds(name, query)) byRank[rankOf(name, query)]?.push(item)
    else if (details && isInDetails(details(item))) byDetails.push(item)
    else continue
    matched.push(item)
  }
  const found = matched.length > 0 ? ([] as T[]).concat(...byRank, byDetails) : withTypos(items, query)
  searches.set(items, [{ query, details, matched, found }, ...earlier].slice(0, MOST_REMEMBERED))
  return found
}

/** The best matches first; with nothing typed, the first items. */
export function searchByName<T extends Named>(items: readonly T[], query: string, limit: number): T[] {
  return search(items, query).slice(0, limit)
}
