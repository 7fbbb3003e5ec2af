import { GIANT_SIZE } from '../rules/profile'
import type { Power } from '../rules/sheet'
import { cite, Misread } from './misread'
import { quote, writeName } from './names'
import { readEffect, writeEffect } from './power-effects'
import {
  isMark,
  isWord,
  nameOf,
  splitAt,
  textOf,
  tokenise,
  trimMarks,
  wholeNumber,
  type Token,
} from './tokens'

const GIANT_SIZE_AS_TYPED = /^giant.?sized?$/i
const COST_WORDS = ['cost', 'costs', 'primal', 'celestial', 'energy', 'point', 'points']

/** The number in `cost 2`, `2 Primal` or `2`. */
function costIn(tokens: Token[]): number | null {
  const [number, extra] = tokens.filter((token) => token.kind !== 'mark' && !isWord(token, ...COST_WORDS))
  return number?.kind === 'number' && !extra ? Math.abs(wholeNumber(number)) : null
}

const startsText = (token: Token): boolean => isMark(token, ':-')

/** `(cost 2, attack 30/32, zone)`, and what follows it. Null where the tokens start with anything else. */
function termsIn(tokens: Token[]): (Pick<Power, 'cost' | 'effect'> & { rest: Token[] }) | null {
  const closed = tokens.findIndex((token) => isMark(token, ')'))
  if (!isMark(tokens[0], '(') || closed < 0) return null
  const parts = splitAt(tokens.slice(1, closed), ',')
  const price = parts.find((part) => costIn(part) !== null)
  const effect = readEffect(parts.filter((part) => part !== price))
  return effect && { cost: costIn(price ?? []) ?? 0, effect, rest: tokens.slice(closed + 1) }
}

function textIn(tokens: Token[]): string {
  const start = tokens.findIndex((token) => !startsText(token))
  return start < 0 ? '' : nameOf(tokens.slice(start))
}

function readPower(tokens: Token[]): Power {
  const isCost = (token: Token): boolean =>
    isWord(token, 'cost', 'costs') || (token.kind === 'number' && !token.glued)
  const found = tokens.findIndex(
    (token, at) => at > 0 && (startsText(token) || isMark(token, '(') || isCost(token)),
  )
  const nameEnd = found < 0 ? tokens.length : found
  const typed = nameOf(tokens.slice(0, nameEnd))
  if (tokens[0]?.kind === 'mark')
    throw new Misread(`The power ${cite(textOf(tokens))} must start with its name.`)
  const name = tokens[0]?.kind === 'word' && GIANT_SIZE_AS_TYPED.test(typed) ? GIANT_SIZE : typed

  const rest = tokens.slice(nameEnd)
  const terms = termsIn(rest)
  if (terms) return { name, cost: terms.cost, text: textIn(terms.rest), effect: terms.effect }
  const closed = rest.findIndex(
    (token, at) => isMark(token, ')') || (startsText(token) && !isWord(rest[at - 1], 'cost')),
  )
  const costEnd = closed > 0 ? closed : rest.length
  const cost = costIn(rest.slice(0, costEnd))
  const text = cost === null ? rest : rest.slice(costEnd + 1)
  return { name, cost: cost ?? 0, text: textIn(text) }
}

/** `Giant Size; Fire Breath (cost 2): "Burns stone."` Unquoted text runs to the next semicolon. */
export function readPowers(text: string): Power[] {
  return splitAt(trimMarks(tokenise(text), '.'), ';').flatMap((clause) => {
    const items: Token[][] = []
    let [inText, at] = [false, 0]
    for (const part of splitAt(clause, ',')) {
      at = clause.indexOf(part[0] as Token, at)
      if (!inText) items.push(part)
      else
        for (const token of [{ ...(clause[at - 1] as Token), glued: true }, ...part])
          items.at(-1)?.push(token)
      inText ||= part.some(startsText) && part.at(-1)?.kind !== 'quoted'
    }
    return items.map(readPower)
  })
}

export function writePower({ name, cost, text, effect }: Power): string {
  const terms = [...(cost > 0 ? [`cost ${cost}`] : []), ...(effect ? writeEffect(effect) : [])].join(', ')
  const misleading = /\bcosts?\b/i.test(name) || (name !== GIANT_SIZE && GIANT_SIZE_AS_TYPED.test(name))
  return `${misleading ? quote(name) : writeName(name)}${terms && ` (${terms})`}${text ? `: ${quote(text)}` : ''}`
}
