import type { Stock } from '../rules/armoury'
import { plainDigits } from './markup'
import { cite, Misread } from './misread'
import { MODEL_WORD } from './names'
import { withinLimit } from './score-tree'
import { tokenise, wholeNumber } from './tokens'

const FIGURE = String.raw`[-+−–]?\d+(?:\.\d+)?`
const AND = String.raw`(?: ?[,/] ?| and | )`
/** In `Full body 4` the word belongs to the name. */
const BODY = String.raw`${FIGURE} (?:body|torso)|(?<!\b(?:full|whole|upper|lower) )(?:body|torso):? ${FIGURE}`
const HEAD = String.raw`${FIGURE} head|head:? ${FIGURE}`
/** In `Mk 2, 1 head` the first number does. */
const BARE = String.raw`(?<!${MODEL_WORD} )${FIGURE}`
/** `4 body, 2 head`, `6, head 4`, `(head 3)`, `3/1`, `4 2` or `3`, at the end of the line. */
const LAST_FIGURES = [
  `(?<body>${BODY}|${BARE})${AND}(?<head>${HEAD})`,
  `(?<head>${HEAD})${AND}(?<body>${BODY})`,
  `(?<body>${BODY})`,
  `(?<head>${HEAD})`,
  `(?<body>${BARE})(?: ?/ ?|,? )(?<head>${FIGURE})`,
  `(?<body>${BARE})`,
].map((figures) => new RegExp(String.raw`(?:^| )(?=\(.*\)$|[^()]*$)\(?${figures}\)?$`, 'i'))
/** Figures that are left in a name: `Mail 3, Helmet`, `Scale 4/2`, `Scale 3,5`. */
const STRAY_FIGURES = new RegExp(String.raw` ${BARE} ?[,;/]`, 'i')

function figureIn(part = '0'): number {
  const number = tokenise(part).find(({ kind }) => kind === 'number')
  return number ? withinLimit(wholeNumber(number), part) : 0
}

/** A new entry for the armoury: a name, then its figures. With none, it is 1 body. */
export function readStockArmor(line: string): Stock['armors'][number] {
  const text = plainDigits(line.normalize('NFKC')).replace(/\s+/g, ' ').trim()
  const figures = LAST_FIGURES.map((pattern) => pattern.exec(text)).find(Boolean)
  const name = text.slice(0, figures?.index).replace(/ ?[,:]$| [-–—]$/, '')
  if (STRAY_FIGURES.test(name))
    throw new Misread(`${cite(text)} is not clear. Add one armor at a time, as in Scale 3/1.`)
  const { body, head } = figures?.groups ?? { body: '1' }
  return { name, body: figureIn(body), head: figureIn(head) }
}
