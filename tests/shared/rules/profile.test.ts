import { expect, test } from 'vitest'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { scoreModifiers } from '@shared/rules/kaiju'
import { sumOf } from '@shared/rules/modifiers'
import { profileOf } from '@shared/rules/profile'
import { findScore, powerLevel } from '@shared/rules/scores'
import { newSheet, newWeapon } from '@shared/rules/sheet'
import { GIANT_SIZE, KNIFE, recruit, SWORD, traits, type Who } from '../encounter/scene'

const profile = (who: Who) => profileOf(recruit('Ana', who).sheet, false, DEFAULT_RULES)

test('a specialty that the rules name falls back to its trait, and may be lower than it', () => {
  expect(profile({ Prowess: [15, { reaction: 13 }], Strength: 12 })).toMatchObject({
    initiative: 13,
    toughness: 12,
    dodging: 10,
  })
  expect(profile({ Awareness: 16, initiativeFrom: 'awareness' }).initiative).toBe(16)
})

test('a weapon attacks with the score that it names, else its own name’s in the plural or not, else Prowess', () => {
  const weapons = [KNIFE, SWORD, { ...SWORD, using: 'Knives' }]
  const { arms } = profile({ Prowess: [11, { Knives: 14 }], Strength: [10, { Damage: 12 }], weapons })
  expect(arms.map(({ key, score, stun, wound }) => [key, score, stun, wound])).toEqual([
    ['Knife', 14, 10, 10],
    ['Sword', 11, 17, 17],
    ['Sword (2)', 14, 17, 17],
    ['Unarmed', 11, 12, 9],
  ])
})

test.each([
  [25, 12],
  [26, 6],
])('with Giant Size and Strength %i, Stealth 12 tests at %i', (Strength, tested) => {
  const being = recruit('Ana', { Strength, Rogue: [10, { Stealth: 12 }], powers: [GIANT_SIZE] })
  const stealth = findScore(profileOf(being.sheet, false, DEFAULT_RULES).scores, 'Stealth')!
  expect(sumOf(scoreModifiers(being, stealth, DEFAULT_RULES))).toBe(tested)
})

test('a power level begins every three points', () => {
  expect([12, 13, 25, 26, 28, 29, 50].map((score) => powerLevel(score)).join()).toBe(
    'Average,Professional,Supernatural,Puny giant,Puny giant,Weak giant,Greatest giant',
  )
  expect([6, 7, 10].map((score) => powerLevel(score, 'skill'))).toEqual([
    'Dabbler',
    'Apprentice',
    'Journeyman',
  ])
})

test('every weapon has a key of its own, whatever the names', () => {
  const { arms } = profile({ weapons: [KNIFE, KNIFE, { ...KNIFE, name: 'Knife (2)' }, KNIFE] })
  expect(arms.map(({ key }) => key)).toEqual(['Knife', 'Knife (2)', 'Knife (2) (2)', 'Knife (3)', 'Unarmed'])
})

test('Toughness written as a skill serves the small form, and not the giant', () => {
  const erupted = { traits: traits({ Strength: 38 }), weapons: [], armor: { body: 0, head: 0 } }
  const { sheet } = recruit('Ana', { skills: [{ name: 'Toughness', score: 14, specialties: [] }], erupted })
  expect([false, true].map((form) => profileOf(sheet, form, DEFAULT_RULES).toughness)).toEqual([14, 38])
})

test('a name finds a score with other accents only where none is spelt its way', () => {
  const scores = ['Épées', 'Má', 'Ma'].map((name) => ({
    name,
    score: 12,
    path: [name],
    scale: 'skill' as const,
  }))
  expect(['Epee', 'ma', 'má'].map((name) => findScore(scores, name)?.name)).toEqual(['Épées', 'Ma', 'Má'])
})

test.each([
  ['a gun that counts shots', { name: 'Blunderbuss', shots: 1 }, 'Firearms'],
  ['a standard gun that does not', { name: 'Pistols' }, 'Firearms'],
  ['a gun with a score of its own name', { name: 'Rifle' }, 'Rifles'],
  ['a gun that names a score', { name: 'Pistol', using: 'Prowess' }, 'Prowess'],
  ['a crossbow', { name: 'Crossbow', shots: 1 }, 'Archery'],
  ['a sling', { name: 'Sling' }, 'Prowess'],
  ['an epic gun', { name: 'Cannon', shots: 1, epic: true }, 'Prowess'],
  ['a pistol used as a club', { name: 'Pistol', ranged: false }, 'Prowess'],
])('the attack score of %s', (_, fields, scoreName) => {
  const skills = ['Firearms', 'Archery', 'Rifles'].map((name) => ({ name, score: 16, specialties: [] }))
  const weapons = [newWeapon({ ranged: true, ...fields })]
  expect(profileOf(newSheet({ skills, weapons }), false, DEFAULT_RULES).arms[0]!.scoreName).toBe(scoreName)
})
