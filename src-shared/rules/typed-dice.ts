import { diceIn, handName, rangeOf, readFaces, sidesIn, type Hand, type Thrown } from './dice'

/** What a player rolled at the table: each face, what the dice come to, or the total with their score in it. */
export type TypedDice = { faces: number[] } | { net: number } | { total: number }

export interface ImpossibleDice {
  problem: string
}

/** Checks typed dice against the hand that was asked for. `score` is what a typed total includes. */
export function acceptDice(typed: TypedDice, hand: Hand, score: number): Thrown | ImpossibleDice {
  if ('net' in typed && hand === 'middle' && typed.net > sidesIn(hand))
    return { problem: `A d10 shows 1 to 10, never ${typed.net}.` }
  if ('net' in typed) return acceptDice({ total: typed.net + score }, hand, score)
  if ('total' in typed) {
    const [least, most] = rangeOf(hand).map((value) => value + score) as [number, number]
    if (!Number.isInteger(typed.total) || typed.total < least || typed.total > most) {
      return { problem: `${score} with ${handName(hand)} makes ${least} to ${most}, never ${typed.total}.` }
    }
    return { hand, faces: [], value: typed.total - score }
  }
  const [count, sides] = [diceIn(hand), sidesIn(hand)]
  if (typed.faces.length !== count) {
    const dice = count === 1 ? '1 die' : `${count} dice`
    return { problem: `This roll is ${handName(hand)}: ${dice}, not ${typed.faces.length}.` }
  }
  const odd = typed.faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides)
  if (odd !== undefined) return { problem: `A d${sides} shows 1 to ${sides}, never ${odd}.` }
  return readFaces(hand, [...typed.faces])
}

const unclear = (number: string, reading: string): ImpossibleDice => ({
  problem: `Type +${number} if that is ${reading}, or =${number} if it is the total with the score.`,
})

/**
 * Reads `7 3`, `+7 -3`, `+4` or `=17`. A lone number is a total, unless it could be a die or what the dice come to.
 * A d10 that shows 0 counts 10.
 */
export function parseDice(text: string, hand: Hand): TypedDice | ImpossibleDice {
  const plain = text.replace(/[−–—]/g, '-').trim()
  if (hand === 'plus-minus' && /^[+-]\d+$/.test(plain)) return { net: Number(plain) || 0 }
  if (diceIn(hand) > 1 && /^\+\d+$/.test(plain)) return { net: Number(plain) || (hand === 'middle' ? 10 : 0) }
  if (hand === 'plus-minus' && /^\d$/.test(plain)) return unclear(plain, 'what the dice come to')
  if (hand === 'middle' && /^(\d|10)$/.test(plain)) return unclear(plain, 'the middle die')
  // No total has three digits, so `6543` is four faces.
  if (/^\d{3,}$/.test(plain) && plain.length === diceIn(hand)) return parseDice([...plain].join(' '), hand)
  const total = /^(=?)\s*(-?\d+)$/.exec(plain)
  if (total && (total[1] || diceIn(hand) > 1)) return { total: Number(total[2]) }
  const numbers = plain.match(/[+-]?\d+/g)
  if (!numbers || /[^\d\s,;/+-]/.test(plain)) {
    return { problem: 'Type the faces with spaces between them, or = and the total.' }
  }
  if (hand === 'plus-minus' && numbers[0].startsWith('-') && !numbers[1]?.startsWith('-')) numbers.reverse()
  const faces = numbers.map((number) => (hand === 'plus-minus' ? Math.abs(Number(number)) : Number(number)))
  return { faces: faces.map((face) => (face === 0 && sidesIn(hand) === 10 ? 10 : face)) }
}
