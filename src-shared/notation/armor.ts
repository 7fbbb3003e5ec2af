import type { Stock } from '../rules/armoury'
import { sameName } from '../rules/scores'
import type { Armor } from '../rules/sheet'
import { cite, Misread, Unplaced } from './misread'
import { withinLimit } from './score-tree'
import { isWord, textOf, tokenise, trimMarks, wholeNumber, type Token } from './tokens'

/** Beside one of these, a lone number is not simply the body's or the head's: `3, no head`, `Leather 2, helmet`. */
const MISLEADING = ['helm', 'helmet', 'hat', 'shield', 'no', 'not', 'none', 'bare', 'except', 'without', '%']

function partOf(token: Token): keyof Armor | null {
  if (isWord(token, 'body', 'torso')) return 'body'
  return isWord(token, 'head') ? 'head' : null
}

/** `3 body, 1 head`, `head 1`, `3/1`, `Mail 3`, or a name from the armoury. */
export function readArmor(text: string, stock: Stock['armors']): Partial<Armor> {
  const tokens = tokenise(text)
  const stockedAs = (words: Token[]): Armor | undefined => {
    const name = textOf(trimMarks(words, '.,:('))
    return stock.find((known) => sameName(known.name, name))
  }
  const stocked = stockedAs(tokens)
  if (stocked) return { body: stocked.body, head: stocked.head }

  const numbers = tokens.filter(({ kind }) => kind === 'number')
  const parts = tokens.flatMap((token) => partOf(token) ?? [])
  if (numbers.length === 0) throw new Unplaced(`The armor ${cite(text)} is not in the armoury.`)
  // In `body - 3` the dash is punctuation.
  const [first = 0, second] = numbers.map((token) => {
    const value = withinLimit(wholeNumber(token), text)
    return /\s/.test(token.text) ? Math.abs(value) : value
  })
  const [one = 'body', other] = parts
  if (numbers.length === 1 && parts.length <= 1 && !tokens.some((token) => isWord(token, ...MISLEADING))) {
    // `Mail, 2 head` keeps the mail on the body.
    const nameEnd = tokens.findIndex((token) => token.kind === 'number' || partOf(token))
    const worn = one === 'head' ? stockedAs(tokens.slice(0, nameEnd)) : undefined
    return worn?.body ? { body: worn.body, head: first } : { [one]: first }
  }
  if (numbers.length === 2 && parts.length === 2 && other && other !== one)
    return { [one]: first, [other]: second }
  // `3/1` and `3, 1 head` give the body first.
  const plain = tokens.findLast(({ kind }) => kind !== 'mark')
  const headLast = parts.length === 1 && plain && partOf(plain) === 'head'
  if (numbers.length === 2 && (headLast || (parts.length === 0 && /\d ?[/,] ?\+?\d/.test(text)))) {
    return { body: first, head: second }
  }
  throw new Misread(`${cite(text)} is not clear. Write armor as in 3 body, 1 head.`)
}

/** `3`, `3/1`, `4, 2`, `+4/+2` or `(2/0)`, at the end of the line. */
const LAST_FIGURES = /(?:^|\s)(?=\(.*\)$|[^()]*$)\(?\+?(\d{1,2})(?:(?: ?\/ ?|, )\+?(\d{1,2}))?\)?$/
const MODEL = String.raw`\b(?:mk|mark|type|model|class|level|series|version|no)\.?`
const MODEL_NUMBER = new RegExp(String.raw`${MODEL} \d+$`, 'i')
const FIGURE = String.raw`\+?\d{1,2}`
const AND = String.raw`(?: ?[,/] ?| and | )`
/** In `Full body 4` the word belongs to the name. */
const BODY = String.raw`${FIGURE} (?:body|torso)|(?<!\b(?:full|whole|upper|lower) )(?:body|torso):? ${FIGURE}`
const HEAD = String.raw`${FIGURE} head|head:? ${FIGURE}`
/** In `Mk 2, 1 head` the first number does. */
const BARE = String.raw`(?<!${MODEL} )${FIGURE}`
/** `4 body, 2 head`, `6, head 4` or `(head 3)`, at the end of the line. */
const LAST_PARTS = [
  `(?<body>${BODY}|${BARE})${AND}(?<head>${HEAD})`,
  `(?<head>${HEAD})${AND}(?<body>${BODY})`,
  `(?<body>${BODY})`,
  `(?<head>${HEAD})`,
].map((parts) => new RegExp(String.raw`(?:^| )\(?${parts}\)?$`, 'i'))

const figureIn = (part = '0'): number => Number(part.replace(/\D/g, ''))

/** A new entry for the armoury: a name, then its figures. With none, it is 1 body. */
export function readStockArmor(line: string): Stock['armors'][number] {
  const text = line.trim()
  const nameBefore = (end?: number): string =>
    text
      .slice(0, end)
      .trim()
      .replace(/ ?[,:]$/, '')
  const parts = LAST_PARTS.map((pattern) => pattern.exec(text)).find(Boolean)
  if (parts?.groups) {
    const { body, head } = parts.groups
    return { name: nameBefore(parts.index), body: figureIn(body), head: figureIn(head) }
  }
  const figures = MODEL_NUMBER.test(text) ? null : LAST_FIGURES.exec(text)
  const [, body = 1, head = 0] = figures ?? []
  return { name: nameBefore(figures?.index), body: Number(body), head: Number(head) }
}

export const writeArmor = ({ body, head }: Armor): string => `${body} body, ${head} head`
