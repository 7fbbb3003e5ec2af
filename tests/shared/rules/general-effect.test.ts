import { successChance } from '@shared/rules/chances'
import { effectHand, readRows, rowChances, rowsAround } from '@shared/rules/general-effect'
import { DEFAULT_RULES, DICE_STYLES } from '@shared/rules/house-rules'
import { DEGREES } from '@shared/rules/tests'
import { expect, test } from 'vitest'

const totals = (faces: number[]) => readRows(20, faces, DEFAULT_RULES).map((row) => row.total)

test('the rows add a die each, one shared die, or a flat 5', () => {
  expect(totals([9, 2, 5, 4, 7, 7])).toEqual([19, 15, 21, 23, 29, 32])
  expect(totals([3])).toEqual([13, 16, 19, 22, 25, 28])
  expect(totals([])).toEqual([15, 18, 21, 24, 27, 30])
})

test('the acting side adds one die in every style', () => {
  expect(DICE_STYLES.map((dice) => effectHand({ ...DEFAULT_RULES, dice }))).toEqual([
    'one-die',
    'one-die',
    'middle',
  ])
})

test('an equal row is beaten 45% of the time, one 3 lower 72%, and a flat 5 half of the time', () => {
  const [lower, equal] = rowChances(13, 'each', DEFAULT_RULES)
  expect(successChance(lower!)).toBeCloseTo(0.72, 12)
  expect(successChance(equal!)).toBeCloseTo(0.45, 12)
  expect(successChance(rowChances(13, 'flat', DEFAULT_RULES)[1]!)).toBeCloseTo(0.5, 12)
})

test('the odds of each row are the count over every way that the middle die and the row’s die can fall', () => {
  const rules = { ...DEFAULT_RULES, dice: 'middle' } as const
  const counts = Array.from({ length: 6 }, () => new Map<string, number>())
  for (let fall = 0; fall < 10_000; fall++) {
    const [row, ...own] = [...String(fall).padStart(4, '0')].map((digit) => Number(digit) + 1)
    readRows(16 + own.sort((a, b) => a - b)[1]!, [row!], rules).forEach(({ degree }, index) =>
      counts[index]!.set(degree, (counts[index]!.get(degree) ?? 0) + 1),
    )
  }
  rowChances(16, 'shared', rules).forEach((chances, index) => {
    for (const degree of DEGREES)
      expect(chances[degree]).toBeCloseTo((counts[index]!.get(degree) ?? 0) / 10_000, 12)
  })
})

test('a hidden score is read from its own row, or from those on either side', () => {
  expect([4, 10, 16, 17, 25, 30].map(rowsAround)).toEqual([[10], [10], [16], [16, 19], [25], [25]])
})
