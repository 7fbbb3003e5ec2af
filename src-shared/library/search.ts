import uFuzzy from '@leeoniya/ufuzzy'
import { fold } from '../fold'

interface Named {
  name: string
}

/** What was typed, folded. Each word comes with the singulars that it may be the plural of. */
interface Query {
  text: string
  words: string[][]
  /** The same, less any form that a shorter one would find anyway: less to scan for. */
  stems: string[][]
}

const PLURALS: readonly (readonly [ending: RegExp, singular: string])[] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=.(?:[sxzo]|[cs]h))es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/(?<=..)ves$/, 'f'],
  [/(?<=..)men$/, 'man'],
]

function readQuery(typed: string): Query {
  const words = fold(typed).split(/\s+/).filter(Boolean)
  const singulars = (word: string): string[] =>
    PLURALS.filter(([ending]) => ending.test(word)).map(([ending, singular]) =>
      word.replace(ending, singular),
    )
  const forms = words.map((word) => [word, ...singulars(word)])
  const stems = forms.map((all) =>
    all.filter((form) => !all.some((other) => other !== form && form.includes(other))),
  )
  return { text: words.join(' '), words: forms, stems }
}

const folded = new WeakMap<Named, string>()

/** Records are replaced, never changed in place, so each name is folded once. */
export function foldedName(item: Named): string {
  let name = folded.get(item)
  if (name === undefined) folded.set(item, (name = fold(item.name).trim()))
  return name
}

function holdsAny(text: string, forms: string[]): boolean {
  for (const form of forms) if (text.includes(form)) return true
  return false
}

function holds(text: string, { stems }: Query): boolean {
  for (const forms of stems) if (!holdsAny(text, forms)) return false
  return true
}

/** 0 is best: the very name, its plural, its start, the starts of its words, then anywhere in it. */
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

function withTypos<T extends Named>(items: readonly T[], { words }: Query): T[] {
  return words.reduce<readonly T[]>((left, [word = '']) => {
    if (!TYPO_WORD.test(word)) return left.filter((item) => foldedName(item).includes(word))
    return (typos.filter(left.map(foldedName), word) ?? []).flatMap((index) => left[index] ?? [])
  }, items) as T[]
}

/** Whether all that matches `next` matched `last` too. */
function narrows(next: Query, last: Query): boolean {
  return last.stems.every((forms, at) => next.stems[at]?.every((form) => holdsAny(form, forms)))
}

interface Searched<T> {
  query: Query
  details: unknown
  /** In the list's order, and without typos. */
  matched: T[]
  found: T[]
}

/**
 * The latest searches of each list, so that one more letter scans only what still matched, and one less scans
 * nothing. Lists are never changed in place.
 */
const searches = new WeakMap<readonly Named[], Searched<Named>[]>()
const MOST_REMEMBERED = 20

/**
 * Matches in the name, best first, then matches that need `details` (folded text that includes the name).
 * Equal matches keep their order. Typos in names are forgiven only when nothing else is found.
 */
export function search<T extends Named>(
  items: readonly T[],
  typed: string,
  details?: (item: T) => string,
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
  for (const item of candidates) {
    const name = foldedName(item)
    if (holds(name, query)) byRank[rankOf(name, query)]?.push(item)
    else if (details && holds(details(item), query)) byDetails.push(item)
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
