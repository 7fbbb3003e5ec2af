import { foldForSearch } from './words'

/** What was typed, folded. Each word comes with the singulars that it may be the plural of, and its other spelling. */
export interface Query {
  text: string
  words: string[][]
  /** The same, less any form that a shorter one would find anyway: less to look for. */
  stems: string[][]
}

const PLURALS: readonly (readonly [ending: RegExp, singular: string])[] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=.(?:[sxzo]|[cs]h))es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/(?<=..)ves$/, 'f'],
  [/(?<=..)men$/, 'man'],
]

/** The app says armor and armory, and the GM may not. */
const bothSpellings = (word: string): string[] =>
  /^armou?r/.test(word)
    ? [word, word.replace(/^armou?r/, (start) => (start === 'armor' ? 'armour' : 'armor'))]
    : [word]

export function readQuery(typed: string): Query {
  const words = foldForSearch(typed).split(/\s+/).filter(Boolean)
  const singulars = (word: string): string[] =>
    PLURALS.filter(([ending]) => ending.test(word)).map(([ending, singular]) =>
      word.replace(ending, singular),
    )
  const forms = words.map((word) => [word, ...singulars(word)].flatMap(bothSpellings))
  const stems = forms.map((all) =>
    all.filter((form) => !all.some((other) => other !== form && form.startsWith(other))),
  )
  return { text: words.join(' '), words: forms, stems }
}
