import { readFileSync } from 'node:fs'
import type { Character } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import type { Change } from '@shared/campaign/records'
import { revealChange, withSecretNames } from '@shared/campaign/secrecy'
import { resetFight } from '@shared/fights/reset-fight'
import { startFight } from '@shared/fights/start-fight'
import { linesOf } from '@shared/notes/tree'
import type { FightView } from '@shared/player/fight-view'
import { Gate } from '@shared/player/gate'
import { keptBackFrom, playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import { newWeapon } from '@shared/rules/sheet'
import { describe, expect, test } from 'vitest'
import { PIXEL } from '../../fixtures/secret-fight'
import { person, World } from '../party/world'

const npc = (id: string, name: string, fields: Partial<Character> = {}) =>
  person(id, {}, { name, role: 'named', ...fields })
const SILAS = npc('silas', 'Silas Crowe', { secret: true })

class Table extends World {
  edit(change: Partial<Change>) {
    this.commit(withSecretNames(this, { put: [], remove: [], ...change }))
  }

  /** What the players read of a handout: this one, or the last. */
  handout(body?: string, allowed?: string[]) {
    if (body) this.commit({ put: [newNote('bill', { name: 'Bill', category: 'handout', body })] })
    const view = playerView(this, { type: 'handout', noteId: 'bill', allowed })
    return view.type === 'handout' ? linesOf(view.body).join('\n') : ''
  }

  shown = (encounterId: string) => playerView(this, { type: 'fight', encounterId }) as FightView
}

test.each([
  ['Signed, **SILAS** *Crowe*.', 'Signed, someone.'],
  [
    'Ask Si**las**[^1] or the Crowes.\n\n[^1]: Silás',
    'Ask someone\n1\n or the someone.\nFootnotes\nsomeone ',
  ],
  ['Ask Si\u00adlas, or Cro&#119;e, or Si%% hush %%las.', 'Ask someone, or someone, or someone.'],
  ['poisoned by silas', 'poisoned by someone'],
  [
    'Captain Ilse waits by a stone, younger than most.',
    'Captain The Captain waits by a stone, younger than most.',
  ],
  ['Signed, Ilse STONE.', 'Signed, The Captain.'],
  ['The Silasian fleet.', 'The Silasian fleet.'],
  ['Anna Voss knows Voss.', 'Anna Voss knows someone.'],
  ['Jon Reed and Reed, not Tom Reed.', 'Jon Reed and Reed, not someone.'],
  ['犯人は山田太郎です。山田です。', '犯人はsomeoneです。someoneです。'],
  ['שאלו את לוי.', 'שאלו את someone.'],
  ['범인은 김철수입니다.', '범인은 someone입니다.'],
  ['ガイが来た。', 'ガイが来た。'],
])('X5: a handout gives no secret name, whole or in part: %j', (body, shown) => {
  const secret = ['Voss', 'Tom Reed', '山田 太郎', 'עמוס לוי', '김철수', 'カイ']
  const table = new Table(
    SILAS,
    npc('ilse', 'Captain Ilse Stone the Younger', { alias: 'The Captain' }),
    ...secret.map((name) => npc(name, name, { secret: true })),
    ...['Anna Voss', 'Jon Reed'].map((name) => npc(name, name)),
  )
  expect(table.handout(body)).toBe(shown)
})

test('X5: an alias or another’s name does not carry a whole secret name through', () => {
  const table = new Table(SILAS, npc('ed', 'Edwin', { alias: 'Servant of Silas Crowe' }))
  expect(table.handout('Edwin and [[Edwin]].')).toBe('Servant of someone and Servant of someone.')
})

test('the GM’s word covers the words that they were asked about, and no later ones', () => {
  const table = new Table(SILAS)
  table.handout('Ask Silas.')
  expect(keptBackFrom(table, { type: 'handout', noteId: 'bill' })).toEqual([
    { words: 'Silas', name: 'Silas Crowe' },
  ])
  expect(table.handout('Ask Silas. He is Silas Crowe, or [[Silas Crowe]].', ['Silas'])).toBe(
    'Ask Silas. He is someone, or someone.',
  )
})

test('a field that the gate has never heard of is guarded too', () => {
  const passed = new Gate(new Table(SILAS)).pass({
    later: [{ type: 'By Silas', motto: 'a %% b %%[[Silas Crowe]]' }],
  })
  expect(passed).toEqual({ later: [{ type: 'By someone', motto: 'a someone' }] })
})

test.each([
  [
    '[[The trap]], [[Lair]], [[Plot#Twist]], [[Gone|@gone]], [[Map]], [[Nowhere]]',
    'something, somewhere, something, …, Map, Nowhere',
  ],
  [
    '[[The trap|a surprise]], [[Acts/The trap|The trap]], [The trap](The%20trap.md)',
    'a surprise, something, something',
  ],
  [
    '[[silas crowe]], [[People/Silas Crowe.md#Debts]], [[S|@silas]], ![[Plot]]![[Map]].',
    'someone, someone, someone, .',
  ],
  ['Ask [[Silas Cr', 'Ask …'],
  ['Ask [[The trap]\nor [[Map]].', 'Ask …\nor Map.'],
])('X6: a link gives no name of the GM’s: %j', (body, shown) => {
  const table = new Table(SILAS)
  const notes = { Lair: 'place', Plot: 'game-night', Map: 'handout' } as const
  table.commit({
    put: [
      newEncounter('trap', { name: 'The trap' }),
      ...Object.entries(notes).map(([name, category]) => newNote(name, { name, category })),
    ],
  })
  expect(table.handout(body)).toBe(shown)
})

test('X6: the harbour handout is sent and printed without front matter, comments or its secret callout', () => {
  const table = new Table(npc('vey', 'Lucan Vey', { alias: 'The Man in Grey' }))
  expect(table.handout(readFileSync('tests/fixtures/notes/handout.md', 'utf8')).split('\n')).toEqual([
    'To the harbour master,',
    ...['Fees are owed', 'by noon', 'on market day.'],
    ...['Cargo', 'Fee', 'Salt', '4', 'Rope', '2', ' pay the fee', ' sign the book'],
    'Ten twelve crowns.',
    'See The Man in Grey, the duellist, him and .',
  ])
  const subject = { type: 'pack' as const, noteIds: ['bill'], encounterIds: [] }
  for (const sent of [
    playerView(table, { type: 'handout', noteId: 'bill' }),
    documentOf(table, { subject, edition: 'player', paper: 'a4' }),
  ])
    expect(JSON.stringify(sent)).not.toMatch(/tags: |forged|clerk|ink is|sailed|GM|Lucan|Vey|Debts|seal/)
})

test.each<[string, (table: Table) => void]>([
  ['ends', (table) => table.play('roof', { type: 'end' })],
  ['is deleted', (table) => table.edit({ remove: ['roof'] })],
  ['is reset', (table) => table.edit({ put: resetFight(table, table.encounter('roof')).put })],
  ['is followed by another', (table) => table.start('crypt', ['Ana'], ['silas'])],
  ['loses him to the bin', (table) => table.edit({ remove: ['silas'] })],
])('X3: a handout never names a secret assassin whose fight %s', (_, gesture) => {
  const table = new Table(person('Ana'), { ...SILAS, secret: false })
  table.start('roof', ['Ana'], ['silas'])
  table.play('roof', { type: 'disguise', fighterId: 'f2', hidden: true })
  table.handout('[[Silas Crowe|@silas]] or [[Silas Crowe]]')
  gesture(table)
  expect(table.handout()).toBe('someone or someone')
})

test('X4: an alias given in one encounter holds in another', () => {
  const marta = npc('marta', 'Marta')
  const table = new Table(marta)
  const other = newEncounter('other', { roster: [newRosterEntry(marta, 'foes')] })
  table.commit({ put: [other] })
  table.start('one', [], ['marta'])
  table.play('one', { type: 'disguise', fighterId: 'f1', alias: 'The Widow' })
  table.commit(startFight(table, other, 1).change!)
  expect(table.shown('other').fighters).toMatchObject([{ name: 'The Widow' }])
})

describe('X5: in a fight', () => {
  function fight(silas: Partial<Character>, condition: string) {
    const ana = person(
      'Ana',
      { conditions: [{ name: condition, modifier: 0, affects: 'actions', endsIn: null }] },
      { description: `${condition}.`, weapons: [newWeapon({ name: condition })] },
    )
    const table = new Table(ana, person('Bo'), { ...SILAS, portraitId: 'face', ...silas })
    table.commit({ put: [{ kind: 'portrait', id: 'face', dataUrl: PIXEL }] })
    table.start('roof', ['Ana'], ['Bo', 'silas'])
    const action = { type: 'attack', targetId: 'f2', weapon: condition, style: 'standard' } as const
    table.play('roof', { type: 'act', fighterId: 'f1', action, force: true })
    const sent = () =>
      JSON.stringify([
        table.shown('roof'),
        playerView(table, { type: 'portrait', characterId: 'Ana' }),
        table.handout(`${condition}.`),
      ])
    return { table, sent }
  }

  test.each([
    [{}, 'someone'],
    [{ secret: false, alias: 'The Mask' }, 'The Mask'],
  ])('a part of the name of %j stays in through renaming and deletion', (silas, standIn) => {
    const { table, sent } = fight(silas, 'Gift of Silas')
    for (const change of [
      {},
      { put: [{ ...table.character('silas'), name: 'Ned' }] },
      { remove: ['silas'] },
    ]) {
      table.edit(change)
      expect(sent()).not.toMatch(/Silas|Crowe|Ned|data:image/)
      expect(sent().split(`Gift of ${standIn}`).length).toBeGreaterThan(4)
    }
  })

  test('a reveal lets the present name and the former one through', () => {
    const { table, sent } = fight({}, 'Gift of Silas')
    table.edit({ put: [{ ...SILAS, name: 'Ned' }] })
    table.commit(revealChange(table, table.character('silas'), 'line'))
    table.play('roof', { type: 'disguise', fighterId: 'f3', hidden: false })
    expect(sent()).not.toContain('someone')
  })

  test('a hidden extra’s whole name is kept, but not its words', () => {
    const { table, sent } = fight(
      { role: 'extra', name: 'Cave Troll', secret: false },
      'Cave air of a cave troll',
    )
    table.play('roof', { type: 'disguise', fighterId: 'f3', hidden: true })
    expect(sent()).not.toMatch(/troll/i)
    expect(sent()).toContain('Cave air of a someone')
  })

  test('the app’s own words stay, whoever is called by them', () => {
    const { table } = fight({ name: 'The Dead King' }, 'Tired')
    table.overrule('roof', 'f2', { down: 'dead' })
    expect(table.shown('roof').fighters.flatMap(({ conditions }) => conditions)).toContain('Dead')
  })
})

test('a turn reads no name in the library again', () => {
  let reads = 0
  const table = new Table(person('Ana'), person('Bo'))
  const watched = Object.defineProperty({ ...SILAS }, 'name', { get: () => (reads++, SILAS.name) })
  table.apply({ put: [watched], remove: [] })
  table.start('roof', ['Ana'], ['Bo'])
  table.shown('roof')
  const before = reads
  table.overrule('roof', 'f1', { karma: 2 })
  table.shown('roof')
  expect([before > 0, reads]).toEqual([true, before])
})
