import { LIMITS } from '../limits'
import { DIGIT, plainDigits, withoutForumTags } from './markup'
import { cite, Misread } from './misread'

export interface Token {
  kind: 'word' | 'quoted' | 'number' | 'mark'
  /** As typed, but that a number has plain digits. */
  text: string
  /** A word in lower case, a quotation's content, a mark's plain form, or a number's sign: `+`, `-` or nothing. */
  key: string
  /** No space stands before it. */
  glued: boolean
}

const MOST_TOKENS = 100_000
const DASH = '\\-\\u2010-\\u2015\\u2212\\uff0d'
const LETTERS = '[\\p{L}\\p{M}]{1,1000}'
const TOKEN = new RegExp(
  [
    '(?<space>\\s+)',
    // Markdown's emphasis, and what a word processor leaves unseen.
    '(?<unseen>[*_`\\u00ad\\u200b\\u2060])',
    '(?<![^\\s,;，、；،؛:=(\\[*_])(?<quoted>"(?:[^"\\\\]|\\\\.){0,40000}"|[“„«][^“”„«»]*[”“»]|‘[^‘’]*’)',
    `(?<arrow>[=${DASH}]{0,2}>|[→⇒⟶➔➜↳└›])`,
    // `=-3` is the number −3 where a bare `-3` would be an offset.
    `(?<number>(?:(?<![^\\s/])=-|[+＋${DASH}]\\s{0,8})?${DIGIT}+(?:[.．]${DIGIT}+)?)`,
    `(?<word>${LETTERS}(?:['’_\\-\\u2010\\u2011]${LETTERS}){0,50})`,
    `(?<mark>[()[\\],;，、；،؛（）：＝／:=/|·•.${DASH}])`,
    '.',
  ].join('|'),
  'gsu',
)
const DASHES = new RegExp(`[${DASH}]`, 'g')
const PLAIN_MARKS: Record<string, string> = {
  '[': '(',
  ']': ')',
  '|': ';',
  '·': ';',
  '•': ';',
  '，': ',',
  '、': ',',
  '；': ';',
  '،': ',',
  '؛': ';',
  '（': '(',
  '）': ')',
  '：': ':',
  '＝': '=',
  '／': '/',
}

/** The content of a JSON string; null for any other text. */
export function fromJsonString(text: string): string | null {
  if (!text.startsWith('"') || !text.endsWith('"')) return null
  try {
    return JSON.parse(text) as string
  } catch {
    return null
  }
}

export function tokenise(line: string): Token[] {
  const tokens: Token[] = []
  let glued = false
  let seen = 0
  for (const { 0: text, groups = {} } of withoutForumTags(line).matchAll(TOKEN)) {
    if (++seen > MOST_TOKENS) throw new Misread('This is over the limit of 100,000 words and signs.')
    if (groups.space) glued = false
    if (groups.space || groups.unseen) continue
    const plain = text.replace(DASHES, '-')
    if (groups.quoted)
      tokens.push({ kind: 'quoted', text, key: fromJsonString(text) ?? text.slice(1, -1), glued })
    else if (groups.number) {
      const figure = plainDigits(text).replace('＋', '+').replace('．', '.')
      tokens.push({
        kind: 'number',
        text: figure,
        key: figure.startsWith('+') ? '+' : plain.startsWith('-') ? '-' : '',
        glued,
      })
    } else if (groups.arrow) tokens.push({ kind: 'mark', text, key: '>', glued })
    else if (groups.mark) tokens.push({ kind: 'mark', text, key: PLAIN_MARKS[plain] ?? plain, glued })
    else tokens.push({ kind: 'word', text, key: plain.normalize('NFKC').toLowerCase(), glued })
    glued = true
  }
  return tokens
}

export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.kind === 'mark' && marks.includes(token.key)
}

export function isWord(token: Token | undefined, ...words: string[]): boolean {
  return token?.kind === 'word' && words.includes(token.key)
}

/** Tokens as text again, with single spaces. */
export function textOf(tokens: readonly Token[]): string {
  const parts = tokens.map(({ text, glued }, index) => (glued || index === 0 ? text : ` ${text}`))
  return parts.join('').normalize('NFC')
}

/** A quotation alone is exactly its content. */
export function nameOf(tokens: readonly Token[]): string {
  const [first] = tokens
  return tokens.length === 1 && first?.kind === 'quoted' ? first.key : textOf(tokens)
}

export function wholeNumber({ text, key }: Token): number {
  const size = Number(/[\d.]+/.exec(text)?.[0])
  if (!Number.isInteger(size)) throw new Misread(`${cite(text)} is not a whole number.`)
  if (size > 10 * LIMITS.score) throw new Misread(`${cite(text)} is over the limit of ${LIMITS.score}.`)
  return (key === '-' || text.startsWith('=')) && size > 0 ? -size : size
}

/** Without the marks at either end. */
export function trimMarks(tokens: readonly Token[], marks: string): Token[] {
  const kept = (token: Token): boolean => !isMark(token, marks)
  const first = tokens.findIndex(kept)
  return first < 0 ? [] : tokens.slice(first, tokens.findLastIndex(kept) + 1)
}

/** Splits at the given marks, outside parentheses. */
export function splitAt(tokens: readonly Token[], marks: string): Token[][] {
  const parts: Token[][] = [[]]
  let depth = 0
  for (const token of tokens) {
    if (isMark(token, '(')) depth++
    if (isMark(token, ')') && depth > 0) depth--
    if (depth === 0 && isMark(token, marks)) parts.push([])
    else parts.at(-1)?.push(token)
  }
  return parts.filter((part) => part.length > 0)
}
