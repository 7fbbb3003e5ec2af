import { newCharacter, type Character } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import { GIANT_SIZE_POWER, needsPowers, withEruptedForm } from '@shared/library/giants'
import { armorWarnings, sheetWarnings } from '@shared/library/warnings'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { newSheet, newWeapon, type Nature, type Trait } from '@shared/rules/sheet'
import { newVitals } from '@shared/rules/vitals'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { describe, expect, it } from 'vitest'

const scoring = (trait: Trait, score: number, fields: Partial<Character> = {}) =>
  newCharacter('x', { traits: { ...newSheet().traits, [trait]: { score, specialties: [] } }, ...fields })
const giant = { powers: [GIANT_SIZE_POWER] }

describe('a sheet’s warnings', () => {
  it('are none in the sample campaign', () => {
    expect(new RecordSet(sampleCampaign()).all('character').flatMap(sheetWarnings)).toEqual([])
  })

  it.each([
    ['Prowess', 0, {}, ['Prowess is 0: the scale starts at 1.']],
    ['Prowess', 1, {}, []],
    ['Prowess', 26, giant, ['Prowess is 26: the scale ends at 25.']],
    ['Strength', 25, {}, []],
    ['Strength', 26, {}, ['Strength is 26: over 25 needs Giant Size.']],
    ['Strength', 26, { nature: 'vehicle' }, []],
    ['Strength', 50, giant, []],
    ['Strength', 51, giant, ['Strength is 51: the giants’ scale ends at 50.']],
  ] as [Trait, number, Partial<Character>, string[]][])(
    'at %s %i with %j',
    (trait, score, fields, warnings) => {
      expect(sheetWarnings(scoring(trait, score, fields))).toEqual(warnings)
    },
  )

  it.each([
    ['human', 0, 1, 1],
    ['human', 3, 3, 0],
    ['human', 4, 4, 2],
    ['kaiju', 40, 0, 0],
    ['kaiju', 0, 4, 1],
    ['celestial', 0, 40, 0],
    ['celestial', 4, 0, 1],
  ] as [Nature, number, number, number][])(
    'for a %s with %i Primal and %i Celestial number %i',
    (nature, primal, celestial, count) => {
      expect(
        sheetWarnings(newCharacter('x', { nature, vitals: newVitals({ primal, celestial }) })),
      ).toHaveLength(count)
    },
  )

  it('let a skill be 0, judge a specialty by its full score, and tell of a shared skill once', () => {
    const skills = [{ name: 'Law', score: 0, specialties: [{ name: 'Wills', offset: -1, specialties: [] }] }]
    const both = newCharacter('x', { skills, ...withEruptedForm(newSheet()) })
    expect(sheetWarnings(both)).toEqual(['Wills is −1: the scale starts at 0.'])
  })

  it('name the erupted form when the fault is there', () => {
    const { erupted } = withEruptedForm(newSheet())
    expect(sheetWarnings(newCharacter('x', { erupted }))).toEqual([
      'Erupted Strength is 35: over 25 needs Giant Size.',
    ])
  })

  it('tell of a weapon whose score has left the sheet', () => {
    const weapons = [
      newWeapon({ name: 'Bow', using: 'Archery' }),
      newWeapon({ name: 'Net', using: 'Wrestling' }),
    ]
    expect(sheetWarnings(newCharacter('x', { weapons }))).toEqual([
      'Bow uses Archery, which is not on the sheet: Prowess stands in.',
    ])
  })
})

it('keeps powers off a plain human’s sheet until Strength passes 25', () => {
  expect([25, 26].map((score) => needsPowers(scoring('Strength', score)))).toEqual([false, true])
  expect(needsPowers(newSheet({ nature: 'kaiju' }))).toBe(true)
})

it('warns of a repeated score only where a rule or a weapon asks for it', () => {
  const twice = (name: string) => [12, 14].map((score) => ({ name, score, specialties: [] }))
  const skills = ['Dodging', 'Pistols', 'Cooking'].flatMap(twice)
  expect(sheetWarnings(newCharacter('x', { skills, weapons: [newWeapon({ name: 'Pistol' })] }))).toEqual([
    'Dodging is on the sheet twice: a fight uses Dodging 12.',
    'Pistols is on the sheet twice: a fight uses Pistols 12.',
  ])
})

it.each([
  [{ body: 0, head: 0 }, true, []],
  [{ body: -1, head: 2 }, false, ['Armor on the body is below 0: it takes from Toughness.']],
  [{ body: 2, head: -1 }, true, ['Armor on the head is below 0: it takes from Toughness.']],
  [{ body: 2, head: -1 }, false, []],
])('armor of %j, with the head apart: %s', (armor, separateHeadArmor, warnings) => {
  expect(armorWarnings(newCharacter('x', { armor }), { ...DEFAULT_RULES, separateHeadArmor })).toEqual(
    warnings,
  )
})
