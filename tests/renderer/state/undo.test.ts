import { newCharacter } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import type { Change } from '@shared/campaign/records'
import { beforeEach, expect, test, vi } from 'vitest'
import { play, setUp } from '../../../src-renderer/fights/gesture'
import { campaign, loadCampaign } from '../../../src-renderer/state/campaign'
import { commit, update } from '../../../src-renderer/state/commit'
import { useNotices } from '../../../src-renderer/state/notices'
import { loadHistory, redo, undo, useUndoLabels } from '../../../src-renderer/state/undo'
import { goTo, openCharacter, useView } from '../../../src-renderer/state/view'
import { person, World } from '../../shared/party/world'

// Node has no IndexedDB, so all of this also shows that undo works while the database fails.
let saved: RecordSet
vi.mock('../../../src-renderer/state/bridge', () => ({
  bridge: {
    callAfterFrame: async (_: string, change: Change) => (saved.apply(change), { ok: true, value: true }),
  },
}))

// Nor has it pictures to load in an idle moment.
vi.mock('../../../src-renderer/state/idle', () => ({ whenIdle: () => () => {} }))

const ana = newCharacter('ana', { name: 'Ana' })
const bo = newCharacter('bo', { name: 'Bo' })
const write = (id: string, notes: string, merge?: string) =>
  update('character', id, `note ${notes}`, (draft) => (draft.notes = notes), { merge })
const notesOf = (id: string) => campaign.get('character', id)?.notes
const lastNotice = () => useNotices.getState().notices.at(-1)?.text

beforeEach(async () => {
  saved = new RecordSet([ana, bo])
  loadCampaign([ana, bo])
  await loadHistory('key')
})

test('U3: undo and redo name their gesture, reverse all of it, and are saved', () => {
  commit('replace Ana', { put: [newCharacter('cy'), { ...bo, notes: 'Sad' }], remove: ['ana'] })
  const after = campaign.all('character')
  expect(useUndoLabels.getState()).toEqual({ undo: 'replace Ana', redo: null })
  undo()
  expect(saved.all('character')).toEqual([bo, ana])
  expect(lastNotice()).toBe('Undone: replace Ana')
  expect(useUndoLabels.getState()).toEqual({ undo: null, redo: 'replace Ana' })
  redo()
  expect(saved.all('character')).toEqual(after)
})

test('keystrokes undo as one, with whatever else they put, but not across an undo', () => {
  write('ana', 'a', 'notes')
  commit('note ab', { put: [{ ...ana, notes: 'ab' }, newCharacter('cy')] }, { merge: 'notes' })
  undo()
  expect(campaign.all('character')).toEqual([ana, bo])
  redo()
  write('ana', 'abc', 'notes')
  undo()
  expect(notesOf('ana')).toBe('ab')
})

test('a new gesture ends what could be redone', () => {
  write('ana', 'one')
  undo()
  write('bo', 'two')
  redo()
  expect([notesOf('ana'), notesOf('bo')]).toEqual(['', 'two'])
})

test('U4: after someone else is removed from outside, undo is still right', () => {
  write('bo', 'wounded')
  loadCampaign([structuredClone(campaign.get('character', 'bo')!)])
  undo()
  expect(campaign.all('character')).toEqual([bo])
})

test('U4: an undo whose record has changed from outside is refused with a reason, and does not block the rest', () => {
  write('ana', 'first')
  write('bo', 'wounded')
  loadCampaign([campaign.get('character', 'ana')!, { ...bo, notes: 'healed' }])
  undo()
  expect(lastNotice()).toContain('Cannot undo “note wounded”: “Bo” has changed since')
  expect([notesOf('ana'), notesOf('bo')]).toEqual(['first', 'healed'])
  undo()
  expect([notesOf('ana'), notesOf('bo')]).toEqual(['', 'healed'])
})

test('the last 200 gestures can be undone', () => {
  for (let count = 1; count <= 205; count++) write('ana', String(count))
  for (let count = 1; count <= 205; count++) undo()
  expect(notesOf('ana')).toBe('5')
})

test('a portrait is saved, stays out of the window’s records, and outlasts an undo', () => {
  const portrait = { kind: 'portrait', id: 'face', dataUrl: 'data:image/png;base64,' } as const
  commit('add a portrait', { put: [portrait, { ...ana, portraitId: 'face' }] })
  expect(campaign.all('portrait')).toEqual([])
  undo()
  expect(saved.all('portrait')).toEqual([portrait])
  expect(saved.get('character', 'ana')).toEqual(ana)
})

test('undo shows the record that it changed, and redo the one that it made', () => {
  openCharacter('ana')
  write('ana', 'edited')
  commit('new character', { put: [newCharacter('cy')] })
  openCharacter('cy')
  undo()
  goTo('notes')
  undo()
  expect(useView.getState()).toMatchObject({ screen: 'characters', characterId: 'ana' })
  redo()
  redo()
  expect(useView.getState().characterId).toBe('cy')
})

test('T8: a choice of target is no Undo step, and Undo, Redo and typing work around it', () => {
  const world = new World(person('Ada'), person('Bo'), person('Cy'))
  world.start('duel', ['Ada'], ['Bo', 'Cy'])
  saved = new RecordSet(world.records)
  loadCampaign(world.records)
  const state = () => {
    const { covers, setUps } = saved.get('encounter', 'duel')!.fight!
    return [covers[0]?.cover, setUps[0]?.choices.targetId]
  }
  const typeCover = (cover: number) =>
    play('duel', { type: 'set-cover', fighterId: 'f1', targetIds: ['f2'], cover }, { merge: 'cover' })

  setUp('duel', 'f1', { targetId: 'f2' })
  expect(useUndoLabels.getState().undo).toBeNull()
  typeCover(1)
  setUp('duel', 'f1', { targetId: 'f3' })
  typeCover(12)
  setUp('duel', 'f1', { style: 'called' })
  expect(state()).toEqual([12, 'f3'])
  undo()
  expect([...state(), useUndoLabels.getState().undo]).toEqual([undefined, 'f2', null])
  setUp('duel', 'f1', { style: 'called' })
  redo()
  expect(state()).toEqual([12, 'f3'])
})
