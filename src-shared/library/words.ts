import { fold } from '../fold'

/** These scripts may put no space between words, so a word can begin at any of their letters. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{Extended_Pictographic}]/u
const SPACED = `(?:(?!${UNSPACED.source})[\\p{L}\\p{N}\\p{M}])`
/** A word, or a run of text without spaces. The marks that lengthen and voice a kana belong to no one script. */
const WORD = new RegExp(`(?:${UNSPACED.source}[\\p{M}ーｰﾞﾟ]*)+|${SPACED}+`, 'gu')
const WITHIN_WORD = new RegExp(`^${SPACED}{2}`, 'u')

const KATAKANA_TO_HIRAGANA = -0x60

/** As `fold`, and with one kind of kana. Elsewhere the two kinds tell a name from a word that sounds like it. */
export const foldForSearch = (text: string): string =>
  fold(text).replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_TO_HIRAGANA))

export const wordsOf = (text: string): string[] => text.match(WORD) ?? []

export const placedWordsOf = (text: string): Iterable<RegExpExecArray> => text.matchAll(WORD)

/** Whether `sought` is in `text` from the start of a word. Both are folded. */
export function startsWordIn(text: string, sought: string): boolean {
  for (let at = text.indexOf(sought); at >= 0; at = text.indexOf(sought, at + 1))
    if (at === 0 || !WITHIN_WORD.test(text.slice(at - 1, at + 1))) return true
  return false
}

/**
 * The distinct words of a text, so that finding one costs hardly more in a long text than in a short one.
 * They are sorted into one string, which takes a fraction of the memory of a list.
 */
export class WordIndex {
  /** With a space before and after each. */
  private readonly words: string

  constructor(text: string) {
    this.words = ['', ...[...new Set(wordsOf(foldForSearch(text)))].sort(), ''].join(' ')
  }

  hasWordStarting(start: string): boolean {
    const { words } = this
    let [low, high] = [1, words.length]
    while (low < high) {
      const from = words.lastIndexOf(' ', ((low + high) >> 1) - 1) + 1
      let same = 0
      while (same < start.length && words.charCodeAt(from + same) === start.charCodeAt(same)) same++
      if (same === start.length) return true
      if (words.charCodeAt(from + same) < start.charCodeAt(same)) low = words.indexOf(' ', from) + 1
      else high = from
    }
    return false
  }

  hasAnywhere(letters: string): boolean {
    return this.words.includes(letters)
  }
}

/** A test for one of `wordsOf` a folded query. */
export const finderOf = (word: string): ((index: WordIndex) => boolean) =>
  UNSPACED.test(word) ? (index) => index.hasAnywhere(word) : (index) => index.hasWordStarting(word)
