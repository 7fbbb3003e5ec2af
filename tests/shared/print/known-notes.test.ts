import { newCharacter } from '@shared/campaign/character'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { isGmText, linesOf, mapElements } from '@shared/notes/tree'
import { documentOf } from '@shared/print/document'
import { textForGm } from '@shared/print/printed-text'
import { expect, test } from 'vitest'

test('the players’ PDF takes a known note as the display does, without what is the GM’s own', () => {
  const body =
    '---\nrun: CANARY\n---\nThe wheel turns. %%CANARY%% [[Zorvath]] ![[Plot]]\n\n> [!secret]\n> CANARY'
  const campaign = new RecordSet([
    newSettings('Saga'),
    newCharacter('villain', { name: 'Zorvath', secret: true }),
    newNote('mill', { name: 'Mill', category: 'place', known: true, body }),
    newNote('plot', { name: 'Plot', body: 'CANARY' }),
  ])
  const subject = { type: 'pack' as const, noteIds: ['mill', 'plot'], encounterIds: [], withoutCast: false }
  const printed = (edition: 'gm' | 'player') =>
    JSON.stringify(documentOf(campaign, { subject, edition, paper: 'a4' }))
  expect(printed('player')).toContain('The wheel turns.')
  expect(printed('player')).not.toMatch(/CANARY|Zorvath|Plot/)
  expect(printed('gm')).toContain('CANARY')
})

test('the GM’s text has its properties as a table, and marks an embed that the players would not get', () => {
  const campaign = new RecordSet([
    newNote('diary'),
    newNote('bill', { name: 'Bill', category: 'handout' }),
    newNote('mill', { name: 'Mill', known: true, body: 'Wheel' }),
    newNote('plot', { name: 'Plot', body: 'Poison' }),
  ])
  const text = '---\nrun by: "[[Mill]]"\n---\n![[Mill]]\n\n![[Plot]]'
  const unmarked = (fromId: string) =>
    linesOf(mapElements(textForGm(text, fromId, campaign), (node) => (isGmText(node) ? [] : node)))
  expect(linesOf(textForGm(text, 'bill', campaign))).toEqual([
    'run by',
    'Mill',
    'Mill',
    'Wheel',
    'Plot',
    'Poison',
  ])
  expect(unmarked('bill')).toEqual(['Mill', 'Wheel'])
  expect(unmarked('diary')).toContain('Poison')
})
