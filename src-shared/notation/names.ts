import { TRAITS, type Trait } from '../rules/sheet'

const TRAIT_WORDS = new Map<string, Trait>([['athleticism', 'Athletics']])
for (const trait of TRAITS) {
  for (let length = 3; length <= trait.length; length++) {
    TRAIT_WORDS.set(trait.slice(0, length).toLowerCase(), trait)
  }
}

/** The trait that a word names, in full or cut down to three letters or more. */
export const traitNamed = (word: string): Trait | undefined =>
  TRAIT_WORDS.get(word.normalize('NFKC').toLowerCase())

const FLAG_WORDS = new Set(
  'point-impact pointimpact impact ranged melee plain long epic auto automatic shots reload using uses shot stun wound'.split(
    ' ',
  ),
)

/** What people type for "there are none". */
export const isNothing = (text: string): boolean => /^(?:|[-–—]+|none\.?|n\/a|nil|null)$/i.test(text.trim())

/** As JSON escapes, one for each unit, of which an emoji has two. */
export const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** A JSON string that keeps to one line in any editor. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffd-\uffff]/g, escaped)
}

const PLAIN_NAME = /^\p{L}[\p{L}\p{M}]*(?:[ '’-]\p{L}[\p{L}\p{M}]*)*$/u

/** The name of a weapon, score, power or tag, quoted where it could be misread. */
export function writeName(name: string): string {
  const reserved = (word: string): boolean => FLAG_WORDS.has(word) || TRAIT_WORDS.has(word) || word === 'and'
  const plain = PLAIN_NAME.test(name) && name === name.normalize('NFKC') && !isNothing(name)
  return plain && !name.toLowerCase().split(' ').some(reserved) ? name : quote(name)
}

export const writeOffset = (offset: number): string => (offset < 0 ? `${offset}` : `+${offset}`)

/** A number that must not be taken for an offset. */
export const writeLiteral = (value: number): string => (value < 0 ? `=${value}` : `${value}`)

const MODEL_WORDS = ['mk', 'mark', 'type', 'model', 'class', 'level', 'series', 'version']
/** A number after one of these is part of a name: `Power suit Mk 2`. */
export const MODEL_WORD = String.raw`\b(?:${MODEL_WORDS.join('|')}|no)\.?`
export const isModelWord = (word: string): boolean => MODEL_WORDS.includes(word)
