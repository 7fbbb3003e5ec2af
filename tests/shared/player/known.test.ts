import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote, type Note } from '@shared/campaign/note'
import { withDisguise } from '@shared/library/roster-entry'
import { drawnText } from '@shared/notes/embeds'
import { linesOf } from '@shared/notes/tree'
import { playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

function worldOf(body: string, ...notes: Note[]) {
  const world = new World(
    person('silas', {}, { name: 'Silas Crowe', role: 'named', secret: true }),
    person('mira', {}, { name: 'Mira', role: 'named', notes: '---\naliases: [Red]\n---' }),
  )
  world.commit({ put: [newNote('bill', { name: 'Bill', category: 'handout', body }), ...notes] })
  return world
}

function shown(world: World, noteId = 'bill') {
  const view = playerView(world, { type: 'handout', noteId })
  return view.type === 'handout' ? linesOf(view.body).map((line) => line.trim()) : view.type
}

const printed = (world: World) =>
  JSON.stringify(
    documentOf(world, {
      subject: { type: 'pack', noteIds: ['bill'], encounterIds: [] },
      edition: 'player',
      paper: 'a4',
    }),
  )

const plot = newNote('plot', { name: 'HUSH plot', body: '---\naliases: [HUSH alias]\n---\nHUSH' })
const town = newNote('town', {
  name: 'Town',
  known: true,
  body: '---\nkey: HUSH\n---\n## Inn\nSilas drinks. %% HUSH %% ![[HUSH plot]]\n\n> [!secret]\n> HUSH\n\n## Quay\nWet. ![[Town]]',
})

test('X7: an embedded note reaches the players only if they know it, and then through the gate', () => {
  const world = worldOf('Read ![[Town#Inn]] and ![[HUSH plot]] or [[HUSH alias]].', plot, town)
  expect(shown(world)).toEqual(['Read', 'Town', 'Inn', 'someone drinks.', 'and  or something.'])
  expect(printed(world)).toContain('drinks')
  expect(printed(world)).not.toMatch(/HUSH|Silas/)
  world.commit({ put: [{ ...town, known: false }] })
  expect(printed(world) + shown(world)).not.toMatch(/Town|drinks/)
})

test('the GM reads every embed, and notes that embed each other come to an end', () => {
  const many = newNote('many', { name: 'Many', body: '![[More]] '.repeat(200) })
  const world = worldOf('', plot, town, many, newNote('more', { name: 'More', body: 'x ![[Town]]' }))
  const lines = (text: string) => linesOf(drawnText(text, 'bill', 'gm', world)).map((line) => line.trim())
  expect(lines('![[Town]]').filter((line) => line === 'Quay')).toHaveLength(1)
  expect(lines('![[HUSH plot]]')).toEqual(['HUSH'])
  expect(lines('![[Many]]').filter((line) => line === 'x').length).toBeLessThan(100)
})

test('any note can be shown once it is known, and a link then gives its name', () => {
  const world = worldOf('See [[Town]], [t](HUSH%20plot.md) and [[HUSH plot]].', plot, town)
  expect([shown(world), shown(world, 'plot')]).toEqual([['See Town, t and something.'], 'blank'])
  expect(shown(world, 'town')).toContain('Wet.')
})

test('a link by an alias does not say whose it is, in words or by a card', () => {
  const world = worldOf('Ask [[Red]].')
  expect(shown(world)).toEqual(['Ask Red.'])
  expect(printed(world)).not.toContain('Mira')
})

test.each([true, false])('hiding an NPC in a fight makes them secret unless they are known: %s', (known) => {
  const world = new World(person('Ana'), person('Bo', {}, { role: 'named', known }))
  world.start('duel', ['Ana'], ['Bo'])
  world.play('duel', { type: 'disguise', fighterId: 'f2', hidden: true })
  expect([world.character('Bo').secret, world.fight('duel').fighters[1]!.hidden]).toEqual([!known, true])
  expect(JSON.stringify(playerView(world, { type: 'fight', encounterId: 'duel' }))).not.toContain('"Bo"')
})

test('a known NPC who is hidden in the builder is hidden there alone', () => {
  const bo = person('Bo', {}, { role: 'named', known: true })
  const encounter = newEncounter('duel', { roster: [newRosterEntry(bo, 'foes')] })
  expect(withDisguise(encounter, 0, bo, { hidden: true })).toMatchObject([
    { roster: [{ hidden: true }] },
    { secret: false },
  ])
})
