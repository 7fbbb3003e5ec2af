import { newCharacter } from '@shared/campaign/character'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { documentOf } from '@shared/print/document'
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
