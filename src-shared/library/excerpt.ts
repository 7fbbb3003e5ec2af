import { readQuery } from './query'
import { foldForSearch, placedWordsOf, startsWordIn, UNSPACED, wordsOf } from './words'

/** A piece of one line of a text, around the word that a search found. */
export interface Excerpt {
  before: string
  found: string
  after: string
}

type Place = [start: number, end: number]

const LENGTHS = { before: 24, after: 90 }

/** From the first of the lines that have the most of the typed words. Null where the text has none. */
export function excerptOf(text: string, typed: string): Excerpt | null {
  const sought = readQuery(typed).stems.map((forms) => forms.flatMap((form) => wordsOf(form).slice(0, 1)))
  const isIn = (folded: string, forms: string[]): boolean => forms.some((form) => startsWordIn(folded, form))
  let best = { line: '', count: 0 }
  for (const line of text.split('\n')) {
    const folded = foldForSearch(line)
    const count = sought.filter((forms) => isIn(folded, forms)).length
    if (count > best.count) best = { line, count }
    if (count === sought.length) break
  }

  const place = firstPlaceIn(best.line, sought.flat())
  return place && around(best.line, ...place)
}

/** The first word that is sought, with any that follow it at once. */
function firstPlaceIn(line: string, forms: string[]): Place | null {
  let place = null as Place | null
  for (const { 0: word, index } of placedWordsOf(line)) {
    const folded = foldForSearch(word)
    const form = forms.find((each) => startsWordIn(folded, each))
    if (form === undefined && place) break
    if (form === undefined) continue
    const [start, end] = UNSPACED.test(form) ? placeIn(word, form) : [0, word.length]
    place = [place?.[0] ?? index + start, index + end]
    if (end < word.length) break
  }
  return place
}

/** Where folded letters are in a run of text without spaces. Folding can change a letter's length. */
function placeIn(run: string, sought: string): Place {
  const places: Place[] = []
  let [folded, at] = ['', 0]
  for (const letter of run) {
    folded += foldForSearch(letter)
    while (places.length < folded.length) places.push([at, at + letter.length])
    at += letter.length
  }
  const first = folded.indexOf(sought)
  return [places[first]?.[0] ?? 0, places[first + sought.length - 1]?.[1] ?? run.length]
}

function around(line: string, start: number, end: number): Excerpt {
  const [before, after] = [[...line.slice(0, start).trimStart()], [...line.slice(end)]]
  const lead = before.slice(-LENGTHS.before).join('')
  return {
    before: before.length > LENGTHS.before ? `…${lead.replace(/^\S* /, '')}` : lead,
    found: line.slice(start, end),
    after: after.slice(0, LENGTHS.after).join('') + (after.length > LENGTHS.after ? '…' : ''),
  }
}
