import { seedGenerator } from '@shared/rules/dice'
import { DEFAULT_RULES, type HouseRules } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import type { Being } from '@shared/rules/kaiju'
import type { KarmaSpend } from '@shared/rules/karma'
import { newSheet, type Sheet } from '@shared/rules/sheet'
import { newVitals, type Vitals } from '@shared/rules/vitals'
import { castDice, slotsOf } from '@shared/tray/cast'
import { outcomeOf, outcomeSchema, totalChances } from '@shared/tray/checks'
import { spareEnergy } from '@shared/rules/kaiju'
import { BLANK_FORM, checksFor, contestantAt, type TrayForm } from '@shared/tray/form'
import { verdictOf } from '@shared/tray/history'
import { karmaOffers } from '@shared/tray/karma'
import { expect, test } from 'vitest'

const MIDDLE: HouseRules = { ...DEFAULT_RULES, dice: 'middle' }
const seat = (score: number, path = 'Prowess') => ({ characterId: null, path, score })
const being = (sheet: Partial<Sheet>, vitals: Partial<Vitals> = {}): Being => ({
  sheet: newSheet(sheet),
  vitals: newVitals(vitals),
})

function setUp(fields: Partial<TrayForm>, rules = DEFAULT_RULES, actor?: Being, opponent?: Being) {
  const form = { ...BLANK_FORM, ...fields }
  const checks = checksFor(
    form,
    contestantAt(form.acting, actor, rules),
    contestantAt(form.opponent, opponent, rules),
    rules,
  )
  const slots = slotsOf(checks, rules)
  const cast = (...texts: string[]) =>
    castDice(checks, new Map(texts.map((text, index) => [slots[index]!.key, text])), seedGenerator(1), rules)
  const casts = (...texts: string[]) => {
    const result = cast(...texts)
    if ('problems' in result) throw new Error([...result.problems.values()].join(' '))
    return result.casts
  }
  const roll = (...texts: string[]) =>
    casts(...texts).map((each) => outcomeSchema.parse(outcomeOf(each, [], rules)))
  return { checks, slots, casts, roll }
}

test('a total of 21 against rows rolled 9, 2, 5, 4, 7, 7 beats two, ties one and loses three', () => {
  const [outcome] = setUp({ kind: 'effect', acting: seat(14) }).roll('=21', '9 2 5 4 7 7')
  expect(outcome).toMatchObject({ rows: [19, 15, 21, 23, 29, 32].map((total) => ({ total })) })
  expect(verdictOf(outcome!)).toBe('21 beats 2 rows, ties 1, loses to 3')
})

test('skill 13 with the middle of 2, 6, 7 is 19', () => {
  expect(
    setUp({ kind: 'performance', acting: seat(13) }, MIDDLE)
      .roll('2 6 7')
      .map(verdictOf),
  ).toEqual(['Total 19'])
})

test('a difficulty is flat with plus/minus, and rolls in the other styles', () => {
  const form = { acting: seat(13), difficulty: 16 }
  expect(setUp(form).roll('9 2')).toMatchObject([{ result: { margin: 4, degree: 'special' } }])
  expect(setUp(form, { ...DEFAULT_RULES, dice: 'one-die' }).roll('9', '6')).toMatchObject([
    { result: { degree: 'tie' } },
  ])
  expect(setUp(form, MIDDLE).slots.map((slot) => slot.hint)).toEqual(['middle of 3d10', 'middle of 3d10'])
})

test('a player character throws the plus/minus dice even when resisting', () => {
  const { slots, roll } = setUp({ kind: 'opposed' }, DEFAULT_RULES, being({}), being({ role: 'player' }))
  expect(slots.map((slot) => slot.label)).toEqual(['Opposing dice'])
  expect(roll('8 1')).toMatchObject([{ result: { margin: -7 } }])
})

test('wounds, the situation and energy are each named in the sum', () => {
  const hurt = being({ nature: 'kaiju' }, { wounds: [newWound('special')], primal: 4 })
  const [check] = setUp({ situation: -2, primal: 2 }, DEFAULT_RULES, hurt).checks
  expect(check!.acting.map(({ label, value }) => [label, value])).toEqual([
    ['Prowess', 10],
    ['Wounds', -3],
    ['Situation', -2],
    ['Primal spent', 6],
  ])
})

test('the speed boost can be left out of a test', () => {
  const quick = being({ speed: 3 })
  quick.sheet.traits.Prowess.specialties.push({ name: 'Reaction', offset: 1, specialties: [] })
  const values = (speed: boolean) =>
    setUp({ acting: seat(0, 'Prowess(Reaction)'), speed }, DEFAULT_RULES, quick).checks[0]!.acting.map(
      ({ value }) => value,
    )
  expect([values(true), values(false)]).toEqual([[11, 3], [11]])
})

test('a human keeps the last point of energy, and a kaiju can spend it', () => {
  expect(spareEnergy(being({}, { primal: 1 }), 'primal')).toBe(0)
  expect(spareEnergy(being({ nature: 'kaiju' }, { primal: 1 }), 'primal')).toBe(1)
})

test.each([
  [{}, ['11 3'], 'A d10 shows 1 to 10, never 11.'],
  [{}, ['=20'], 'makes 1 to 19, never 20.'],
  [{}, ['1 2 3'], '2 dice, not 3.'],
  [{}, ['seven'], 'Type the faces'],
  [{ kind: 'effect' }, ['', '1 2 3'], 'Type 6 faces'],
  [{ kind: 'effect' }, ['', '1 2 3 4 5 12'], 'never 12.'],
  [{ kind: 'effect', rowDice: 'shared' }, ['', '=4'], 'the one die that the rows share'],
] as const)('impossible dice are refused with the reason: %j %j', (form, typed, reason) => {
  expect(() => setUp(form).roll(...typed)).toThrow(reason)
})

test('the app rolls whatever is left blank', () => {
  const [cast] = setUp({ kind: 'effect' }).casts('4', ' ')
  expect(cast!.dice.acting.faces).toEqual([4])
  expect(cast!.rowFaces).toHaveLength(6)
})

test('a blast reads each row as Stun and as Wound, and a Tie follows the house rule', () => {
  const effects = (rules: HouseRules) =>
    setUp({ kind: 'blast', stun: 19, wound: 14, rowDice: 'flat' }, rules)
      .roll('5', '5')
      .map((outcome) => (outcome.type === 'rows' ? outcome.rows.slice(0, 4).map((row) => row.effect) : []))
  expect(effects(DEFAULT_RULES)).toEqual([
    ['Knocked out', 'Stunned for 3 rounds', 'Lose an action', 'No effect'],
    ['Special wound', 'Basic wound', 'Scratches', 'Scratches'],
  ])
  expect(effects({ ...DEFAULT_RULES, damageTie: 'basic' })[0]![3]).toBe('Lose an action')
})

test('Karma offers each change of a die once, and shows what it would make of the roll', () => {
  const [cast] = setUp({}, MIDDLE).casts('2 4 9', '1 6 8')
  const offers = (spent: KarmaSpend[]) =>
    karmaOffers('acting', cast!, spent, MIDDLE).map(({ outcome }) => verdictOf(outcome))
  expect(offers([])).toEqual(['Basic success', 'Basic success'])
  expect(offers([{ by: 'acting', takes: 'own-high' }])).toEqual(['Exceptional success'])
})

test('Karma is not offered where it would change nothing', () => {
  const offers = (rules: HouseRules, ...typed: string[]) =>
    karmaOffers('acting', setUp({}, rules).casts(...typed)[0]!, [], rules)
  expect(offers(MIDDLE, '2 9 9', '3 3 8')).toEqual([])
  expect(offers(MIDDLE, '=15', '=15')).toEqual([])
  expect(offers(DEFAULT_RULES, '2 9')).toEqual([])
})

test('a performance test’s totals centre on the score with plus/minus', () => {
  const chances = totalChances(setUp({ acting: seat(13) }).checks[0]!.acting, DEFAULT_RULES)
  expect([4, 13, 22].map((total) => chances.get(total)!.toFixed(2))).toEqual(['0.01', '0.10', '0.01'])
})
