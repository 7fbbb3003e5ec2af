import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import type { PrintSubject } from '@shared/print/job'
import { documentOf } from '@shared/print/document'
import { expect, test } from 'vitest'
import { firstChoice, subjectOf } from '../../../src-renderer/print/choice'
import type { Screen } from '../../../src-renderer/state/view'
import { secretRecords } from '../../fixtures/secret-fight'

const campaign = new RecordSet([...secretRecords(), newNote('night', { body: 'Then [[Nightjar strikes]].' })])

function offered(screen: Screen, subject?: PrintSubject) {
  const view = { screen, characterId: 'baron', encounterId: 'ambush', noteId: 'night' }
  return subjectOf(firstChoice(campaign, view, subject))
}

test('Print offers what the GM is looking at', () => {
  expect(offered('characters')).toEqual({ type: 'sheets', characterIds: ['baron'] })
  expect(offered('party')).toEqual({ type: 'sheets', characterIds: ['ana', 'bo'] })
  expect(offered('encounters')).toEqual({ type: 'encounter', encounterId: 'ambush' })
  expect(offered('notes')).toEqual({
    type: 'pack',
    noteIds: ['night'],
    encounterIds: ['ambush'],
    withoutCast: false,
  })
  expect(offered('settings')).toEqual({ type: 'reference' })
})

test('a subject that is asked for comes first, and an empty one is nothing to print', () => {
  expect(offered('notes', { type: 'cards', characterIds: ['guard'] })).toEqual({
    type: 'cards',
    characterIds: ['guard'],
  })
  expect(offered('notes', { type: 'cards', characterIds: [] })).toBeNull()
})

test('a handout is offered alone, whatever it links to', () => {
  const poster = newNote('poster', {
    name: 'Wanted',
    category: 'handout',
    body: '[[Ana]], [[Nightjar strikes]]',
  })
  const records = new RecordSet([...secretRecords(), poster])
  const view = { screen: 'notes', characterId: null, encounterId: 'ambush', noteId: 'poster' } as const
  const subject = subjectOf(firstChoice(records, view))!
  expect(documentOf(records, { subject, edition: 'player', paper: 'a4' })).toMatchObject({
    hasContents: false,
    sections: [{ title: 'Wanted' }],
  })
})

test('cards that are printed from an encounter are those of its fighters, less the reinforcements', () => {
  const view = { screen: 'encounters', characterId: null, encounterId: 'ambush', noteId: null } as const
  const { characterIds } = firstChoice(campaign, view)
  expect(['ana', 'guard', 'sapper'].map((id) => characterIds.includes(id))).toEqual([true, true, false])
})
