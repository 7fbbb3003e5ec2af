import { seedGenerator } from '@shared/rules/dice'
import { formulaName, parseFormula, rollFormula, workingOf, type Formula } from '@shared/tray/formula'
import { expect, test } from 'vitest'

test.each([
  ['2d6+1', '2d6 + 1'],
  [' 1D20 ', 'd20'],
  ['d%', 'd100'],
  ['3 + 2 d6 – d4 - 5', '2d6 − d4 − 2'],
])('%s reads as %s', (typed, name) => expect(formulaName(parseFormula(typed) as Formula)).toBe(name))

test.each([
  '',
  '7',
  '2d',
  '2d6 1',
  '2d6+',
  '2d6*2',
  '0d6',
  '101d6',
  'd1',
  'd1001',
  'd6+99999999999999999999',
])('“%s” is refused', (typed) => expect(parseFormula(typed)).toHaveProperty('problem'))

test('2d6+1 makes every total from 3 to 13, and shows its working', () => {
  const [formula, generator] = [parseFormula('2d6+1') as Formula, seedGenerator(1)]
  const totals = new Set(Array.from({ length: 1000 }, () => rollFormula(formula, generator).total))
  expect([...totals].sort((one, other) => one - other)).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13])
  expect(workingOf({ type: 'formula', faces: [2, -4], plus: 1, total: -1 })).toBe('2 − 4 + 1 = −1')
})
