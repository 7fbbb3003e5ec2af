import { describe, expect, test } from 'vitest'
import { percent, successChance, testChances } from '@shared/rules/chances'
import { highestDice, highestDiceChances } from '@shared/rules/core-dice'
import { readFaces } from '@shared/rules/dice'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { modifier } from '@shared/rules/modifiers'
import { degreeOf } from '@shared/rules/tests'
import { acceptDice, parseDice } from '@shared/rules/typed-dice'

test('margins fall in the same bands on both sides of a Tie', () => {
  const degrees = [-7, -6, -4, -3, -1, 0, 1, 3, 4, 6, 7].map((margin) => degreeOf(margin, DEFAULT_RULES))
  expect(degrees.join(' ')).toBe(
    'exceptional-failure special-failure special-failure basic-failure basic-failure tie basic basic special special exceptional',
  )
})

describe.each(['plus-minus', 'one-die'] as const)('with %s dice', (dice) => {
  const chances = (edge: number, roller: 'acting' | 'resisting') =>
    testChances(
      { acting: [modifier('Edge', edge, 'scores')], resisting: [], roller },
      { ...DEFAULT_RULES, dice },
    )

  test('equal scores win 45% and tie 10%, and an edge of 3 wins 72%, whoever rolls', () => {
    expect(successChance(chances(0, 'acting'))).toBeCloseTo(0.45, 12)
    expect(chances(0, 'acting').tie).toBeCloseTo(0.1, 12)
    expect(successChance(chances(3, 'resisting'))).toBeCloseTo(0.72, 12)
  })
})

test('a rounded chance never claims certainty', () => {
  expect([0, 0.001, 0.455, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '46%', '>99%', '100%'])
})

test('the chances of the highest 3 of 5d6 are those of counting every throw', () => {
  const counts = new Map<number, number>()
  for (let index = 0; index < 6 ** 5; index++) {
    const faces = [...index.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1)
    const sum = highestDice(readFaces(5, faces), 3)
    counts.set(sum, (counts.get(sum) ?? 0) + 1)
  }
  for (const [sum, count] of counts) expect(highestDiceChances(5, 3).get(sum)).toBeCloseTo(count / 6 ** 5, 12)
})

test.each([
  ['7 3', 'plus-minus', { faces: [7, 3] }],
  ['+7/−3', 'plus-minus', { faces: [7, 3] }],
  ['7-3', 'plus-minus', { faces: [7, 3] }],
  ['-3 +7', 'plus-minus', { faces: [7, 3] }],
  ['0 4', 'plus-minus', { faces: [10, 4] }],
  ['−3', 'plus-minus', { net: -3 }],
  [
    '3',
    'plus-minus',
    { problem: 'Type +3 if that is what the dice come to, or =3 if it is the total with the score.' },
  ],
  ['17', 'plus-minus', { total: 17 }],
  ['7', 'one-die', { faces: [7] }],
  ['= 17', 'one-die', { total: 17 }],
  ['2, 6, 7', 'middle', { faces: [2, 6, 7] }],
  ['8', 'middle', { problem: 'Type +8 if that is the middle die, or =8 if it is the total with the score.' }],
  ['+8', 'middle', { net: 8 }],
  ['+0', 'middle', { net: 10 }],
  ['11', 'middle', { total: 11 }],
  ['+15', 4, { net: 15 }],
  ['1 0 6', 3, { faces: [1, 0, 6] }],
  ['6543', 4, { faces: [6, 5, 4, 3] }],
  ['12', 2, { total: 12 }],
  ['seven', 'one-die', { problem: 'Type the faces with spaces between them, or = and the total.' }],
  ['1.5', 'plus-minus', { problem: 'Type the faces with spaces between them, or = and the total.' }],
] as const)('“%s” typed for %s reads as %j', (text, hand, read) => {
  expect(parseDice(text, hand)).toEqual(read)
})

test('an impossible middle die is refused in the GM’s own number', () => {
  expect(acceptDice({ net: 11 }, 'middle', 10)).toEqual({ problem: 'A d10 shows 1 to 10, never 11.' })
  expect(acceptDice({ net: 10 }, 'middle', 10)).toMatchObject({ value: 10 })
})
