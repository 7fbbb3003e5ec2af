import { noteTree } from '@shared/notes/markdown'
import { textNode } from '@shared/notes/tree'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { ORDERS, type CountdownFight } from '@shared/encounter/fight'
import { Gate } from '@shared/player/gate'
import { documentOf, MOST_CHARACTERS, noticesOf } from '@shared/print/document'
import type { Edition, PrintJob, PrintSubject } from '@shared/print/job'
import { encounterForGm, encounterForPlayers } from '@shared/print/printed-encounter'
import { newWound } from '@shared/rules/injury'
import { newWeapon } from '@shared/rules/sheet'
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
      { name: 'Guard', description: noteTree('Bored and cold.', 'player'), being: null },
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
  const fight = world.fight('Brawl') as CountdownFight
  const [gm, players] = [
    encounterForGm(encounter, fight),
    encounterForPlayers(fight, '', new Gate(world)),
  ].map(({ sides }) => sides.flatMap(({ fighters }) => fighters))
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
  const fight = structuredClone(world.fight('Duel'))
  fight.fighters[0]!.fired = [{ weapon: 'Pistol', shots: 2 }]
  expect(encounterForGm(world.encounter('Duel'), fight).sides[0]!.fighters).toMatchObject([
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

test.each(['gm', 'player'] as const)(
  'a sheet printed in mid-fight for the %s has the fight’s wounds',
  (edition) => {
    const world = new World(person('Ada'), person('Bo'))
    world.start('Duel', ['Ada'], ['Bo'])
    world.overrule('Duel', 'f1', { wounds: [newWound('special')] })
    expect(print({ type: 'sheets', characterIds: ['Ada'] }, edition, world).sections).toMatchObject([
      { character: { being: { vitals: { wounds: [{ severity: 'special' }] } } } },
    ])
  },
)

test('an NPC who goes by another name in the fight has no card', () => {
  const world = new World(person('Lucan Vey', {}, { role: 'named' }))
  world.start('Duel', [], ['Lucan Vey'])
  const encounter = structuredClone(world.encounter('Duel'))
  encounter.fight!.fighters[0]!.renamed = 'Hooded man'
  world.commit({ put: [encounter] })
  const pack = JSON.stringify(print({ type: 'pack', noteIds: [], encounterIds: ['Duel'] }, 'player', world))
  expect([pack.includes('Hooded man'), pack.includes('Lucan')]).toEqual([true, false])
})

test('a link in a comment brings nobody into the players’ pack', () => {
  const body = 'Ask [[Ana]].\n\n[//]: # ([[Guard]] wrote it)'
  const campaign = new RecordSet([
    ...secretRecords(),
    newNote('letter', { name: 'Letter', category: 'handout', body }),
  ])
  const titlesIn = (edition: Edition) =>
    print({ type: 'pack', noteIds: ['letter'], encounterIds: [] }, edition, campaign).sections.map(
      ({ title }) => title,
    )
  expect([titlesIn('gm'), titlesIn('player')]).toEqual([
    ['Letter', 'Ana', 'Guard'],
    ['Letter', 'Ana'],
  ])
})

test('X6: whoever the print dialog calls left out is left out, though a handout links to them', () => {
  const poster = newNote('poster', { category: 'handout', body: '[[Sapper]] and [[Nightjar]] wait.' })
  const campaign = new RecordSet([...secretRecords(), poster])
  const subject = { ...PACK, noteIds: ['poster'] }
  expect(noticesOf(campaign, { subject, edition: 'player', paper: 'a4' }).changes).toEqual([
    'Nightjar is hidden, and left out.',
    'Voss prints as Masked Man.',
    'Guard 3 is hidden, and left out.',
    'Sapper is still to arrive, and left out.',
  ])
  const { sections } = print(subject, 'player', campaign)
  expect(JSON.stringify(sections).replaceAll(PIXEL, '')).not.toMatch(SECRETS)
  expect(sections.at(-1)).toMatchObject({ characters: [{ name: 'Guard' }] })
})

test('X5: a secret name anywhere on a player character’s sheet, or in the campaign’s, needs the GM’s word', () => {
  const ana = person(
    'ana',
    { conditions: [{ name: 'Cursed by Voss', modifier: 0, affects: 'actions', endsIn: null }] },
    {
      description: 'Hates [[Voss]]. %% HUSH %%',
      skills: [
        {
          name: 'Voss lore',
          score: 12,
          specialties: [{ name: 'Voss’s habits', offset: 1, specialties: [] }],
        },
      ],
      weapons: [newWeapon({ name: 'Gift of Voss', using: 'Voss lore' })],
      powers: [{ name: 'Sense Voss', cost: 1, text: 'Finds Voss.' }],
    },
  )
  const campaign = new RecordSet([...secretRecords(), ana, newSettings('The fall of Voss')])
  const job: PrintJob = { subject: { type: 'sheets', characterIds: ['ana'] }, edition: 'player', paper: 'a4' }
  expect(JSON.stringify(documentOf(campaign, job))).not.toMatch(SECRETS)
  expect(noticesOf(campaign, job).keptBack).toEqual([{ words: 'Voss', name: 'Voss' }])
  expect(documentOf(campaign, { ...job, allowed: ['Voss'] })).toMatchObject({
    campaignName: 'The fall of Voss',
    sections: [
      {
        character: { description: { children: [{ children: ['Hates ', 'Masked Man', '.'].map(textNode) }] } },
      },
    ],
  })
})

test('a secret name that is also one of the app’s words or codes changes no figure or heading', () => {
  const ada = person(
    'Ada',
    { down: 'dead', wounds: [newWound('basic')] },
    { nature: 'kaiju', weapons: [PISTOL], powers: [{ name: 'Giant Size', cost: 0, text: '' }] },
  )
  const world = new World(ada, person('Bo'))
  world.start('Duel', ['Ada'], ['Bo'])
  const printed = () => print({ type: 'pack', noteIds: [], encounterIds: ['Duel'] }, 'player', world)
  const before = printed()
  const name = 'Dead Giant Basic Kaiju Player Game Encounter Sheet Standard Fixed Reaction Transformed Human'
  world.commit({ put: [person('king', {}, { name, role: 'named', secret: true })] })
  expect(printed()).toEqual(before)
})
