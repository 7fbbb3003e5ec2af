import type { Genre } from '@shared/campaign/archetype'
import { characterSchema, newCharacter } from '@shared/campaign/character'
import { newSettings, type CampaignReader, type CampaignRecord } from '@shared/campaign/records'
import { withAdded } from '@shared/campaign/with-added'
import { archetypeOf } from '@shared/library/archetypes/own'
import { otherWordsFor } from '@shared/library/archetypes/other-words'
import { standardArchetypesFor } from '@shared/library/archetypes/standard'
import { castingsFor } from '@shared/library/quick/casting'
import { newFightersFor, rollNamed } from '@shared/library/quick/from-line'
import { suggestFighters } from '@shared/library/roster-entry'
import { expect, test } from 'vitest'

let serial = 0
const chance = { newId: () => `npc-${++serial}`, newSeed: () => ++serial }
const EMPTY: CampaignReader = { get: () => undefined, all: () => [] }
const campaignOf = (genre: Genre | null, ...records: CampaignRecord[]) =>
  withAdded(EMPTY, [{ ...newSettings('Any'), genre }, ...records])
const cast = (line: string, genre: Genre | null = null) => castingsFor(campaignOf(genre), line)[0]!
const roll = (line: string, genre: Genre | null = null) =>
  rollNamed(campaignOf(genre), cast(line, genre), chance)

test.each([
  ['elite bartender named Odo Fenn', 'Bartender', { level: 16, count: null, names: ['Odo Fenn'] }],
  ['3 dock workers', 'Dock Worker', { count: 3, level: null, names: [] }],
  ['Three  DOCKWORKERS', 'Dock Worker', { count: 3 }],
  ['longshoremen x4', 'Dock Worker', { count: 4, title: 'Longshoreman' }],
  ['２ battle tank', 'Battle Tank', { count: 2 }],
  ['a dozen weak thieves', 'Cutpurse', { count: 12, level: 7, title: 'Thief' }],
  ['a corrupt cop, called ann lee', 'Police Officer', { title: 'Corrupt Cop', names: ['Ann Lee'] }],
  ['2 reporters named Al and Bo', 'Reporter', { names: ['Al', 'Bo'] }],
  ['bart', 'Bartender', { match: 'partial' }],
  ['2 beekeepers', 'Beekeeper', { match: 'none', count: 2 }],
])('%s is read as a %s', (line, name, fields) => {
  expect(cast(line)).toMatchObject({ archetype: { name }, ...fields })
})

test('every archetype is found by its name and by each other word for it', () => {
  for (const archetype of standardArchetypesFor('modern'))
    for (const word of [archetype.name, ...otherWordsFor(archetype.name)])
      expect(castingsFor(campaignOf('modern'), word), word).toContainEqual(
        expect.objectContaining({ archetype, match: 'whole' }),
      )
})

test('the genre decides what a word means, and the GM’s own archetypes come before it', () => {
  expect(
    [cast('guard', 'fantasy'), cast('guard', 'kaiju'), cast('civilian', 'modern')].map(
      ({ archetype }) => archetype.name,
    ),
  ).toEqual(['Town Guard', 'Security Guard', 'Civilian'])
  const own = archetypeOf('own', newCharacter('x', { name: 'Elite Guard' }))
  expect(castingsFor(campaignOf('fantasy', own), '2 elite guards')[0]).toMatchObject({
    archetype: own,
    level: null,
  })
})

test('the genre picks the names, whichever genre the archetype is from', () => {
  const namesOf = (line: string, genre: Genre | null) => {
    serial = 0
    return roll(line, genre).map(({ name }) => name)
  }
  expect(namesOf('3 hackers', 'western')).toEqual(namesOf('3 sheriffs', null))
  expect(namesOf('3 hackers', 'western')).not.toEqual(namesOf('3 hackers', null))
})

test('an unknown trade is an unarmed person’s skill, and the want and the secret are in the GM’s notes alone', () => {
  const [npc] = roll('elite beekeeper named Odo Fenn')
  expect(characterSchema.parse(npc)).toMatchObject({ name: 'Odo Fenn', weapons: [], tags: ['beekeeper'] })
  expect(npc!.skills[0]!.name).toBe('Beekeeper')
  expect(npc!.skills[0]!.score).toBeGreaterThanOrEqual(16)
  const [, want, secret] = /^Wants: (.+)\.\nSecret: (.+)\.$/.exec(npc!.notes)!
  for (const words of [want, secret]) expect(npc!.description).not.toContain(words)
})

test('an encounter’s line takes whom the library has, and rolls the rest', () => {
  const library = [newCharacter('thug', { name: 'Thug', role: 'extra' })]
  const [best] = suggestFighters(
    library,
    '6 thugs, 2 battle tank, elite cop named Ann, 3 glovers',
    (part, isInLibrary) => newFightersFor(campaignOf(null), part, isInLibrary, chance),
  )
  expect(
    best!.wanted.map(({ character, count, isNew }) => [character.name, character.role, count, isNew]),
  ).toEqual([
    ['Thug', 'extra', 6, undefined],
    ['Battle Tank', 'extra', 2, true],
    ['Ann', 'named', 1, true],
    ['Glover', 'extra', 3, true],
  ])
  expect(best!.unknownTrades).toEqual(['Glover'])
})
