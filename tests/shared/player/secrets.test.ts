import { newCharacter } from '@shared/campaign/character'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { bindLinks } from '@shared/notes/links'
import { handoutBody, namesLetSlip } from '@shared/player/secrets'
import { castOf } from '@shared/print/sections'
import { expect, test } from 'vitest'
import { secretRecords } from '../../fixtures/secret-fight'

test.each([
  ['Meet [[Voss]], [[Nightjar]] and [[Nightjar|a friend]].', []],
  ['Ana, a guard and the Vossian fleet.', []],
  ['Signed, **VOSS**.', ['Voss']],
  ['[//]: # (Voss wrote it)', []],
  ['Tonight: [[Nightjar strikes]].', ['Nightjar']],
])('the names that a handout lets slip: %s', (body, names) => {
  const handout = newNote('poster', { category: 'handout', body })
  expect(namesLetSlip([handout], new RecordSet(secretRecords()))).toEqual(names)
})

test.each([
  ['Ask for Ilse at the ferry.', ['Captain Ilse Stone the Younger (“Ilse”)']],
  ['Signed, STONE.', ['Captain Ilse Stone the Younger (“Stone”)']],
  ['The Captain waits by a stone, younger than most.', []],
])('a part of a name is let slip too: %s', (body, names) => {
  const records = secretRecords().map((record) =>
    record.kind === 'character' && record.name === 'Voss'
      ? { ...record, name: 'Captain Ilse Stone the Younger' }
      : record.kind === 'encounter'
        ? {
            ...record,
            roster: record.roster.map((each) => ({ ...each, alias: each.alias && 'The Captain' })),
          }
        : record,
  )
  expect(namesLetSlip([newNote('poster', { category: 'handout', body })], new RecordSet(records))).toEqual(
    names,
  )
})

test.each([
  ['山田 太郎', '犯人は山田太郎です。', ['山田 太郎']],
  ['山田 太郎', '犯人は山田です。', ['山田 太郎 (“山田”)']],
  ['עמוס לוי', 'שאלו את לוי.', ['עמוס לוי (“לוי”)']],
  ['김철수', '범인은 김철수입니다.', ['김철수']],
  ['カイ', 'ガイが来た。', []],
])('a name in a script without spaces or capitals: %s in %s', (name, body, slips) => {
  const records = secretRecords().map((record) =>
    record.kind === 'character' && record.name === 'Voss' ? { ...record, name } : record,
  )
  expect(namesLetSlip([newNote('poster', { body })], new RecordSet(records))).toEqual(slips)
})

test('a note made for the link to a deleted NPC leaves their alias in place', () => {
  const voss = secretRecords().find((record) => record.kind === 'character' && record.name === 'Voss')!
  const made = newNote('made', { name: 'Voss' })
  const campaign = new RecordSet([...secretRecords().filter(({ id }) => id !== voss.id), made])
  const body = bindLinks('Meet [[Voss]].', campaign, `Meet [[Voss|@${voss.id}]].`, made)
  expect(handoutBody(newNote('poster', { body }), campaign)).toBe('Meet Masked Man.')
})

test('a handout’s comment is not sent to the players, nor do its links bring anyone into their pack', () => {
  const body = 'Ask [[Wren]].\n\n[//]: # ([[Moss]] wrote it)'
  const handout = newNote('letter', { category: 'handout', body })
  const campaign = new RecordSet([handout, ...['Wren', 'Moss'].map((name) => newCharacter(name, { name }))])
  const pack = { type: 'pack' as const, noteIds: ['letter'], encounterIds: [] }
  expect(handoutBody(handout, campaign).trim()).toBe('Ask Wren.')
  expect([castOf(campaign, pack, 'player'), castOf(campaign, pack, 'gm')]).toEqual([
    ['Wren'],
    ['Wren', 'Moss'],
  ])
})
