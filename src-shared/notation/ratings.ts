import type { Rating } from '../rules/sheet'
import { writeLiteral, writeOffset } from './names'
import { withinLimit } from './score-tree'
import { isWord, wholeNumber, type Token } from './tokens'

export const isStrength = (token: Token | undefined): boolean => isWord(token, 'str', 'strength')

/** The rating that starts at `at`, and where it ends. A signed number alone is added to Strength. */
export function ratingAt(tokens: readonly Token[], at: number): { rating: Rating; end: number } | null {
  const [first, second] = [tokens[at], tokens[at + 1]]
  const valueOf = (token: Token): number => withinLimit(wholeNumber(token), token.text)
  if (first?.kind === 'number') {
    return { rating: { base: first.key ? 'strength' : 'fixed', value: valueOf(first) }, end: at + 1 }
  }
  if (!isStrength(first)) return null
  return second?.kind === 'number' && second.key
    ? { rating: { base: 'strength', value: valueOf(second) }, end: at + 2 }
    : { rating: { base: 'strength', value: 0 }, end: at + 1 }
}

export function writeRating({ base, value }: Rating): string {
  return base === 'strength' ? `STR${writeOffset(value)}` : writeLiteral(value)
}
