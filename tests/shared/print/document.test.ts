import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { ORDERS } from '@shared/encounter/fight'
import { documentOf, MOST_CHARACTERS } from '@shared/print/document'
import type { Edition, PrintSubject } from '@shared/print/job'
import { encounterForGm, encounterForPlayers } from '@shared/print/printed-encounter'
import { expect, test } from 'vitest'
import { PIXEL, SecretFight, secretRecords, SECRETS } from '../../fixtures/secret-fight'
import { PISTOL } from '../encounter/scene'
import { person, World } from '../party/world'

const characterIds = ['ana', 'baron', 'assassin', 'guard']
const PACK: PrintSubject = { type: 'pack', noteIds: ['plan', 'invitation'], encounterIds: ['ambush'] }
const SUBJECTS: PrintSubject[] = [
  { type: 'sheets', characterIds },
  { type: 'sheets', characterIds: ['baron'] },
  { type: 'cards', characterIds },
  { type: 'encounter', encounterId: 'ambush' },
  PACK,
]

const prepared = new RecordSet(secretRecords())
const print = (subject: PrintSubject, edition: Edition, campaign = prepared) =>
  documentOf(campaign, { subject, edition, paper: 'a4' })
const titles = (subject: PrintSubject, edition: Edition) =>
  print(subject, edition).sections.map(({ title }) => title)

test.each(ORDERS)('X1: no player edition holds a secret, before or during a %s fight', (order) => {
  const game = new SecretFight(order)
  for (let gesture = 0; gesture < 10; gesture++) game.step()
  for (const campaign of [new RecordSet(secretRecords(order)), game.campaign]) {
    for (const subject of SUBJECTS) {
      const text = (edition: Edition) =>
        JSON.stringify(print(subject, edition, campaign)).replaceAll(PIXEL, '')
      expect(text('player')).not.toMatch(SECRETS)
      expect(text('gm')).toMatch(SECRETS)
    }
  }
})

test('a pack has its notes, its encounters and each of their characters once, under the game night’s name', () => {
  expect(titles(PACK, 'gm')).toEqual([
    'HUSH night',
    'Invitation',
    'Nightjar strikes',
    'Ana',
    'Bo',
    'Nightjar',
    'Voss',
    'Guard',
    'Sapper',
  ])
  expect(print(PACK, 'gm').title).toBe('HUSH night')
  expect(titles(PACK, 'player')).toEqual(['Invitation', 'Encounter 1', 'Ana', 'Bo', 'Who is who'])
})

test('a pack takes in the characters that its notes link to', () => {
  expect(titles({ type: 'pack', noteIds: ['plan'], encounterIds: [] }, 'gm')).toEqual([
    'HUSH night',
    'Nightjar',
  ])
})

test('players get their own scores, and of others only what is public', () => {
  expect(print({ type: 'cards', characterIds }, 'player').sections[0]).toMatchObject({
    characters: [
      { name: 'Ana', portrait: PIXEL, being: { sheet: { name: 'Ana' } } },
      { name: 'Masked Man', portrait: null, being: null },
      { name: 'Guard', description: 'Bored and cold.', being: null },
    ],
  })
})

test('P4: a job with nothing or too much to print says why', () => {
  expect(() => print({ type: 'encounter', encounterId: 'gone' }, 'gm')).toThrow('There is nothing to print.')
  expect(() => print({ type: 'sheets', characterIds: ['assassin'] }, 'player')).toThrow(/leaves out hidden/)
  const many = (count: number): PrintSubject => ({ type: 'sheets', characterIds: Array(count).fill('ana') })
  expect(print(many(MOST_CHARACTERS), 'gm').sections).toHaveLength(MOST_CHARACTERS)
  expect(() => print(many(MOST_CHARACTERS + 1), 'gm')).toThrow(`at most ${MOST_CHARACTERS} characters`)
})

test('a running fight prints who acts and when the rest will, and both editions show who is out', () => {
  const world = new World(
    person('Ada'),
    person('Ogre', {}, { role: 'named' }),
    person('Imp', {}, { role: 'named' }),
  )
  world.start('Brawl', ['Ada'], ['Ogre', 'Imp'])
  world.overrule('Brawl', 'f3', { down: 'dead' })
  const encounter = world.encounter('Brawl')
  const fight = encounter.fight!
  const [gm, players] = [encounterForGm(encounter, fight), encounterForPlayers(fight, '')].map(({ sides }) =>
    sides.flatMap(({ fighters }) => fighters),
  )
  const [ada, ogre] = fight.fighters.map(({ turn }) => turn.initiative!)
  expect(gm!.map(({ scores }) => scores!.actsOn)).toEqual([[ada], [ogre], []])
  expect(
    gm!.filter(({ remarks }) => remarks.includes(`Acts now, on ${Math.max(ada!, ogre!)}`)),
  ).toMatchObject([{ name: ada! > ogre! ? 'Ada' : 'Ogre' }])
  for (const edition of [gm!, players!]) expect(edition.map(({ out }) => out)).toEqual([false, false, true])
})

test('the GM’s sheet of a running fight has the shots left and what was declared', () => {
  const world = new World(person('Ada', {}, { weapons: [{ ...PISTOL, shots: 6 }] }), person('Bo'))
  world.start('Duel', ['Ada'], ['Bo'], { order: 'tactical' })
  world.play('Duel', { type: 'roll-turn' })
  const encounter = structuredClone(world.encounter('Duel'))
  encounter.fight!.fighters[0]!.fired = [{ weapon: 'Pistol', shots: 2 }]
  expect(encounterForGm(encounter, encounter.fight!).sides[0]!.fighters).toMatchObject([
    { declared: 'Attack Bo', remarks: expect.arrayContaining(['Pistol 4 of 6']) },
  ])
})

test('a link with other words brings nobody into the players’ pack', () => {
  const poster = newNote('poster', { name: 'Paid', category: 'handout', body: 'By [[Guard|a friend]].' })
  const campaign = new RecordSet([...secretRecords(), poster])
  const titlesIn = (edition: Edition) =>
    print({ type: 'pack', noteIds: ['poster'], encounterIds: [] }, edition, campaign).sections.map(
      ({ title }) => title,
    )
  expect([titlesIn('gm'), titlesIn('player')]).toEqual([['Paid', 'Guard'], ['Paid']])
})
