import { LIMITS } from '../limits'
import type { Stock } from '../rules/armoury'
import { MUNDANE_LIMIT } from '../rules/scores'
import type { Armor } from '../rules/sheet'
import { isHeadgear, outfitOf, partOf, type Garment } from './garments'
import { cite, Misread, Unplaced, type Warn } from './misread'
import { withinLimit } from './score-tree'
import { isMark, isWord, textOf, tokenise, wholeNumber, type Token } from './tokens'

const PARTS = ['body', 'head'] as const
/** Beside one of these, a number is not simply the body's or the head's: `3, no head`, `50%`. */
const MISLEADING = ['no', 'not', 'none', 'bare', 'except', 'without', '%']

const unclear = (text: string): Misread =>
  new Misread(`${cite(text)} is not clear. Write armor as in 3 body, 1 head.`)

/** The part that each of a garment's numbers is for; null where the words and numbers do not pair off. */
function partsOf(garment: Garment): (keyof Armor)[] | null {
  const { figures } = garment
  const named = figures.flatMap((token) => partOf(token) ?? [])
  const shape = figures.map((token) => (token.kind === 'number' ? 'n' : partOf(token) ? 'p' : ',')).join('')
  const bare = shape.replaceAll(',', '')
  if (bare === '') return []
  if (bare === 'n') return [isHeadgear(garment) ? 'head' : 'body']
  if (/^(?:np|pn){1,2}$/.test(bare)) return named[0] === named[1] ? null : named
  // `3/1`, `3, 1 head` and `3, head 1` give the body first.
  const headLast = named[0] === 'head' && (bare === 'nnp' || /^,*n,+p,*n,*$/.test(shape))
  return bare === 'nn' || headLast ? [...PARTS] : null
}

/** In `body - 3` and `Mail-3` the dash is punctuation. */
function signOf({ key, text, glued }: Token, { name, figures }: Garment, index: number): string {
  const joinedToWord = glued && (index === 0 ? name.length > 0 : figures[index - 1]?.kind !== 'mark')
  return key === '-' && (/\s/.test(text) || joinedToWord) ? '' : key
}

/** `4/2` and `4, 2` are a pair. `4 2` may be one figure and a stray, and `3,5` a fraction. */
function isLoosePair(figures: Token[], at: number): boolean {
  const before = figures.slice(0, at).findLast(({ kind }) => kind !== 'mark')
  const mark = figures[at - 1]
  return before?.kind === 'number' && !isMark(mark, figures[at]?.glued ? '/' : '/,')
}

interface Worn {
  /** The armoury's figures that still hold. */
  stocked: Partial<Armor>
  typed: Partial<Armor>
  doubtful: boolean
}

function wornAs(garment: Garment, text: string): Worn {
  const { stocked, figures } = garment
  const parts = partsOf(garment)
  if (!parts) throw unclear(text)
  const worn: Worn = { stocked: {}, typed: {}, doubtful: false }
  // `Mail, 2 head` keeps the mail on the body, and `Mail 3` is all that there is to say.
  let restated = false
  for (const [index, token] of figures.entries()) {
    const part = token.kind === 'number' ? parts.shift() : undefined
    if (!part) continue
    const sign = signOf(token, garment, index)
    const value = token.key === sign ? wholeNumber(token) : Math.abs(wholeNumber(token))
    const adds = stocked !== undefined && sign !== ''
    worn.typed[part] = withinLimit(adds ? stocked[part] + value : value, text)
    restated ||= !adds && part === 'body'
    worn.doubtful ||= isLoosePair(figures, index)
  }
  for (const part of PARTS)
    if (stocked?.[part] && !restated && !(part in worn.typed)) worn.stocked[part] = stocked[part]
  worn.doubtful ||= isHeadgear(garment) && 'body' in worn.typed
  return worn
}

/** `3 body, 1 head`, `3/1`, `Brigandine 4 2`, `Mail 3, Helmet 2`, `Plate +1`, or names from the armoury. */
export function readArmor(text: string, stock: Stock['armors'], warn: Warn): Partial<Armor> {
  const tokens = tokenise(text)
  if (tokens.length > LIMITS.nameLength) throw new Unplaced('This is too long for armor.')
  const { garments, asides, runsOn } = outfitOf(tokens, stock)
  const isRated = ({ figures }: Garment): boolean => figures.some(({ kind }) => kind === 'number')
  if (tokens.some(({ kind }) => kind === 'number') && tokens.some((token) => isWord(token, ...MISLEADING)))
    throw unclear(text)
  const known = garments.filter((garment) => garment.stocked ?? isRated(garment))
  if (known.length === 0) throw new Unplaced(`The armor ${cite(text)} is not in the armory.`)

  const worn = known.map((garment) => wornAs(garment, text))
  const armor: Partial<Armor> = {}
  let doubtful = runsOn || worn.some((each) => each.doubtful)
  for (const part of PARTS) {
    const [typed, stocked] = [
      worn.flatMap((each) => each.typed[part] ?? []),
      worn.flatMap((each) => each.stocked[part] ?? []),
    ]
    // A helmet goes over a suit's own headpiece, but `Mail, Shield 1` has no one meaning.
    if (typed.length > 1 || (part === 'body' && typed.length > 0 && stocked.length > 0)) throw unclear(text)
    if (typed.length + stocked.length > 0) armor[part] = typed[0] ?? Math.max(...stocked)
    const listed = known.flatMap((garment) => garment.stocked?.[part] ?? [])
    const value = armor[part] ?? 0
    const departs =
      listed.some((figure) => figure !== 0 && figure !== value) ||
      (listed.length === known.length && !listed.includes(value))
    doubtful ||= departs || value > MUNDANE_LIMIT
  }

  if (doubtful) warn(`The armor ${cite(text)} is read as ${writeArmor({ body: 0, head: 0, ...armor })}.`)
  const unknown = garments
    .filter((garment) => !known.includes(garment))
    .map(({ name, figures }) => textOf([...name, ...figures.filter(partOf)]))
  const unplaced = [...asides, ...unknown].filter(Boolean)
  if (unplaced.length > 0) warn(`${cite(unplaced.join(', '))} adds nothing to the armor.`, `Armor: ${text}`)
  return armor
}

export const writeArmor = ({ body, head }: Armor): string => `${body} body, ${head} head`
