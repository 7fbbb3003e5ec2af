import type { Stock } from '../rules/armoury'
import { sameName } from '../rules/scores'
import type { Armor } from '../rules/sheet'
import { isModelWord } from './names'
import { isMark, isWord, nameOf, textOf, type Token } from './tokens'

/** One thing that is worn, as it was typed: `Mail`, `Helmet 2`, or only `3 body, 1 head`. */
export interface Garment {
  name: Token[]
  stocked: Armor | undefined
  /** Its numbers, the words `body` and `head`, and the marks between them. */
  figures: Token[]
}

export interface Outfit {
  garments: Garment[]
  /** What is neither a name nor a figure: `20 lbs`. */
  asides: string[]
  /** Some number stands straight before a name, so it could belong to that or to the name before. */
  runsOn: boolean
}

const HEADGEAR =
  'helm helmet hat cap coif hood headgear skullcap mask visor greathelm sallet bascinet barbute armet burgonet morion kabuto'.split(
    ' ',
  )
const MOST_NAME_TOKENS = 12

export function partOf(token: Token | undefined): keyof Armor | null {
  if (isWord(token, 'body', 'torso')) return 'body'
  return isWord(token, 'head') ? 'head' : null
}

export const isHeadgear = ({ name, stocked }: Garment): boolean =>
  stocked ? stocked.body === 0 && stocked.head !== 0 : name.some((token) => isWord(token, ...HEADGEAR))

const isFigure = (token: Token): boolean => token.kind === 'number' || partOf(token) !== null
const isFiller = (token: Token): boolean =>
  isWord(token, 'a', 'an', 'the', 'on', 'to', 'of', 'armor', 'armour', 'point', 'points', 'pts')
const isJoiner = (token: Token): boolean => isWord(token, 'and', 'with', 'plus', '&', '+')
const isNameWord = (token: Token | undefined): boolean =>
  token !== undefined && token.kind !== 'mark' && !isFigure(token) && !isJoiner(token)

function stockedAs(name: Token[], stock: Stock['armors']): Armor | undefined {
  const spellings = [nameOf(name), nameOf(name.filter((token) => !isFiller(token)))]
  return stock.find((known) => spellings.some((spelling) => sameName(known.name, spelling)))
}

/** Where the name that starts at `start` ends. One in the armoury may hold anything: `Boar Head`, `Vest 2000`. */
function nameEnd(tokens: Token[], start: number, stock: Stock['armors']): number {
  let end = start
  while (
    isNameWord(tokens[end]) ||
    (tokens[end]?.kind === 'number' && isModelWord(tokens[end - 1]?.key ?? ''))
  )
    end++
  for (let longer = Math.min(tokens.length, start + MOST_NAME_TOKENS); longer > end; longer--) {
    const name = nameOf(tokens.slice(start, longer))
    if (stock.some((known) => sameName(known.name, name))) return longer
  }
  return end
}

/** Sorts every token of a line of armor into a garment or an aside. */
export function outfitOf(tokens: Token[], stock: Stock['armors']): Outfit {
  const outfit: Outfit = { garments: [], asides: [], runsOn: false }
  const wear = (name: Token[]): Garment => {
    const garment = { name, stocked: name.length > 0 ? stockedAs(name, stock) : undefined, figures: [] }
    outfit.garments.push(garment)
    return garment
  }
  const isKnown = (name: Token[]): boolean => {
    const stocked = stockedAs(name, stock)
    return stocked !== undefined || isHeadgear({ name, stocked, figures: [] })
  }
  /** `2 (leather)` and `+1 Plate` give the name after the figures. */
  const nameLast = (name: Token[]): boolean => {
    const last = outfit.garments.at(-1)
    if (last?.name.length !== 0) return false
    Object.assign(last, { name, stocked: stockedAs(name, stock) })
    return true
  }

  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token
    const last = outfit.garments.at(-1)
    if (isMark(token, '(')) {
      const close = tokens.findIndex((each, index) => index > at && isMark(each, ')'))
      const inside = tokens.slice(at + 1, close < 0 ? undefined : close)
      if (inside.some((each) => isNameWord(each) && !isFiller(each))) {
        if (inside.some(isFigure) || !nameLast(inside)) outfit.asides.push(textOf(inside))
        at += inside.length
        continue
      }
    }
    const end = token.kind === 'mark' || isJoiner(token) ? at : nameEnd(tokens, at, stock)
    const name = tokens.slice(at, end)
    if (name.length === 0) (last ?? (isFigure(token) ? wear([]) : undefined))?.figures.push(token)
    else if (name.every(isFiller)) at = end - 1
    else {
      const number = tokens[at - 1]?.kind === 'number' ? last?.figures.at(-1) : undefined
      if (number && !isKnown(name)) {
        last?.figures.pop()
        outfit.asides.push(textOf([number, ...name]))
      } else if (!number || !nameLast(name)) wear(name)
      outfit.runsOn ||= number !== undefined && isKnown(name)
      at = end - 1
    }
  }
  return outfit
}
