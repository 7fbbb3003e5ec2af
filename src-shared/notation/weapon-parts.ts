/** What follows a weapon's name. */
import type { Rating, Weapon } from '../rules/sheet'
import { cite, Misread, type Warn } from './misread'
import { isStrength, ratingAt, writeRating } from './ratings'
import { isMark, isWord, textOf, type Token } from './tokens'
import { flagAt } from './weapon-flags'

const UNITS = new Set(
  'lb lbs kg oz gp sp cp gold ft feet yd yds yards m meters metres rounds arrows bolts'.split(' '),
)
export const isLabel = (token: Token | undefined): boolean => isWord(token, 'stun', 'wound')

export function startsRating(tokens: Token[], at: number): boolean {
  const [token, next, after] = [tokens[at], tokens[at + 1], tokens[at + 2]]
  if (isLabel(token)) return ratingAt(tokens, isMark(next, ':=') ? at + 2 : at + 1) !== null
  if (isStrength(token))
    return next?.kind !== 'word' || isWord(next, 'using') || flagAt(tokens, at + 1) !== null
  if (token?.kind !== 'number' || isWord(tokens[at - 1], 'shots') || flagAt(tokens, at)) return false
  if (token.glued && tokens[at - 1]?.kind === 'word' && token.key !== '+') return isMark(next, '/')
  // The 45 of `Colt 45 14/15` and the 9 of `Glock 9mm` belong to the name.
  const ratingFollows = isStrength(next) || (next?.kind === 'number' && isMark(after, '/'))
  return !ratingFollows && !(next?.kind === 'word' && next.glued)
}

/** Ratings and flags, in any order. */
export function readDetails(tokens: Token[], warn: Warn): Partial<Weapon> {
  const details: Partial<Weapon> = {}
  const ratings: Rating[] = []
  const labels: { key: string; rating: number }[] = []
  const remark: Token[] = []
  for (let at = 0; at < tokens.length;) {
    const token = tokens[at] as Token
    const flag = flagAt(tokens, at)
    const rated = flag ? null : ratingAt(tokens, at)
    if (flag) Object.assign(details, flag.sets)
    else if (rated) {
      const before = tokens[isMark(tokens[at - 1], ':=') ? at - 2 : at - 1]
      if (ratings.length > 0 && !isMark(before, '/') && !isLabel(before) && !isLabel(tokens[rated.end])) {
        throw new Misread('Put a slash between Stun and Wound, and quotes round a name with a number in it.')
      }
      if (token.kind === 'number' && token.key && ratings[0]?.base !== 'strength') {
        warn(`${cite(token.text)} is read as ${writeRating(rated.rating)}.`)
      }
      ratings.push(rated.rating)
    } else if (isLabel(token)) {
      // A label belongs to the rating after it, as in `14, wound 10`, or else to the one before.
      labels.push({ key: token.key, rating: ratings.length - (startsRating(tokens, at) ? 0 : 1) })
    } else if (token.kind !== 'mark') remark.push({ ...token, glued: false })
    at = (flag ?? rated)?.end ?? at + 1
  }
  if (remark.length > 0) {
    const unknown = `${cite(textOf(remark))} is neither a rating nor a flag.`
    // `STR+2d6` and `not ranged` mean something else than their known parts.
    const joined = tokens.some(
      (token, at) => token.kind === 'word' && token.glued && tokens[at - 1]?.kind === 'number',
    )
    if (joined || remark.some((token) => isWord(token, 'not', 'no', 'non', '+'))) throw new Misread(unknown)
    warn(unknown, textOf(remark))
  }
  if (ratings.length > 2) throw new Misread('A weapon has two ratings at most: Stun and Wound.')
  const [label, other] = labels
  if (label && label.key === other?.key)
    throw new Misread(`${cite(label.key)} is given twice for one weapon.`)
  const labelsSecond = !other && label?.rating === 1
  const [stun, wound = stun] = label?.key === (labelsSecond ? 'stun' : 'wound') ? ratings.reverse() : ratings
  return stun && wound ? { ...details, stun, wound } : details
}

/** A number and its unit, or a count: `3 lbs`, `x2`. It is no rating. */
function measureAt(tokens: Token[], at: number, inParentheses: boolean): boolean {
  const [first, second] = [tokens[at], tokens[at + 1]]
  if (isWord(first, 'x', '×')) return second?.kind === 'number'
  if (first?.kind !== 'number' || first.key || isMark(tokens[at - 1], '/') || second?.kind !== 'word')
    return false
  if (UNITS.has(second.key)) return true
  const known = flagAt(tokens, at) ?? flagAt(tokens, at + 1)
  return inParentheses && !second.glued && !known && !isLabel(second) && !isStrength(second)
}

export function withoutMeasures(tokens: Token[], warn: Warn): Token[] {
  const kept: Token[] = []
  let depth = 0
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token
    if (isMark(token, '()')) depth += token.key === '(' ? 1 : -1
    const startsWord = at > 0 && (!token.glued || isMark(tokens[at - 1], '(,'))
    if (startsWord && measureAt(tokens, at, depth > 0)) {
      const measure = textOf(tokens.slice(at, at + 2))
      warn(`${cite(measure)} is neither a rating nor a flag.`, measure)
      at++
    } else if (isMark(token, ')') && isMark(kept.at(-1), '(')) kept.pop()
    else kept.push(token)
  }
  return kept
}
