import { fold } from '../fold'
import { UNSPACED } from '../library/words'

/** Each letter of a script without spaces counts as a word. */
const WORD = new RegExp(
  `${UNSPACED.source}\\p{M}*|(?:(?!${UNSPACED.source})\\p{L}[\\p{M}\\p{Cf}]*)+|\\p{N}+`,
  'gu',
)

export interface Word {
  /** For comparing. */
  key: string
  start: number
  end: number
  isLowerCase: boolean
}

export function wordsIn(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index: start }) => ({
    key: fold(word.replace(/\p{Cf}/gu, '')),
    start,
    end: start + word.length,
    isLowerCase: /^\p{Ll}/u.test(word),
  }))
}

export const keysOf = (name: string): string[] => wordsIn(name.normalize()).map(({ key }) => key)

const NO_NAME = new Set('the an and of in on at to for from with mr mrs ms dr st'.split(' '))

/** The parts of a name that would give it away: not its “van” or its “The”, nor one as short as the Arabic for “son of”. */
export function partsOf(name: string): string[][] {
  const hasCapitals = /\p{Lu}/u.test(name)
  return name.split(/[\s・]+/).flatMap((part) => {
    if (/^\p{Lo}/u.test(part)) return part.length > 2 || keysOf(part).length > 1 ? [keysOf(part)] : []
    return wordsIn(part)
      .filter(
        ({ key, isLowerCase }) => /^\p{L}./u.test(key) && !NO_NAME.has(key) && !(isLowerCase && hasCapitals),
      )
      .map(({ key }) => [key])
  })
}
