import { keepWeapons, renamedWeapon } from '@shared/library/renaming'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { profileOf } from '@shared/rules/profile'
import { allScores, findScore } from '@shared/rules/scores'
import { newSheet, newWeapon, type Sheet } from '@shared/rules/sheet'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'

const traits = (score: number, specialty?: string) => ({
  ...newSheet().traits,
  Prowess: { score, specialties: specialty ? [{ name: specialty, offset: 3, specialties: [] }] : [] },
})

/** The erupted form borrows a sword and a bow. */
const kaiju = (eruptedSpecialty?: string) =>
  newSheet({
    traits: traits(10, 'Swords'),
    skills: [{ name: 'Bows', score: 16, specialties: [] }],
    weapons: [newWeapon({ name: 'Sword' }), newWeapon({ name: 'Bow' })],
    erupted: { traits: traits(20, eruptedSpecialty), weapons: [], armor: { body: 0, head: 0 } },
  })

function renamed(before: Sheet, inErupted: boolean, old: string, name: string) {
  const form = inErupted ? before.erupted! : before
  const score = findScore(allScores({ traits: form.traits, skills: before.skills }), old)!
  return produce(before, (draft) => {
    const { Prowess } = (inErupted ? draft.erupted! : draft).traits
    ;[...Prowess.specialties, ...draft.skills].find((each) => each.name === old)!.name = name
    keepWeapons(draft, { before, score, inErupted, name })
  })
}

const attackScores = (sheet: Sheet, erupted: boolean) =>
  profileOf(sheet, erupted, DEFAULT_RULES)
    .arms.filter(({ implicit }) => !implicit)
    .map(({ scoreName, score }) => `${scoreName} ${score}`)

describe('renaming a score of a kaiju whose erupted form borrows its weapons', () => {
  it('leaves the erupted form its own specialty when the small form’s is renamed', () => {
    const sheet = renamed(kaiju('Swords'), false, 'Swords', 'Blades')
    expect(attackScores(sheet, false)).toEqual(['Blades 13', 'Bows 16'])
    expect(attackScores(sheet, true)).toEqual(['Swords 23', 'Bows 16'])
  })

  it('leaves the small form its own specialty when the erupted form’s is renamed', () => {
    const sheet = renamed(kaiju('Swords'), true, 'Swords', 'Blades')
    expect(attackScores(sheet, false)).toEqual(['Swords 13', 'Bows 16'])
    expect(attackScores(sheet, true)).toEqual(['Blades 23', 'Bows 16'])
  })

  it.each([
    ['a skill, which both share', 'Bows', ['Prowess 20', 'Archery 16']],
    ['a specialty that the erupted form lacks', 'Swords', ['Prowess 20', 'Bows 16']],
  ])('goes on borrowing after %s', (_, old, scores) => {
    const sheet = renamed(kaiju(), false, old, 'Archery')
    expect(sheet.erupted!.weapons).toEqual([])
    expect(attackScores(sheet, true)).toEqual(scores)
  })
})

describe('renaming a weapon', () => {
  it.each([
    ['Sword', null, 'Old Betsy', 'Swords'],
    ['Sword', null, 'Bow', null],
    ['Sword', 'Bows', 'Old Betsy', 'Bows'],
    ['Rock', null, 'Old Betsy', null],
    ['Claw', null, 'Old Betsy', 'Claws'],
  ])('%s using %s, renamed %s, uses %s', (old, using, name, after) => {
    const weapon = newWeapon({ name: old, using })
    expect(renamedWeapon(kaiju('Claws'), false, weapon, name)).toEqual({ ...weapon, name, using: after })
  })
})
