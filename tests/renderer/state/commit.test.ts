import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { archetypeOf } from '@shared/library/archetypes/own'
import { withTags } from '@shared/library/tags'
import { LIMITS } from '@shared/limits'
import { editableBody } from '@shared/notes/binding'
import { beforeEach, expect, test, vi } from 'vitest'
import { campaign, loadCampaign } from '../../../src-renderer/state/campaign'
import { commit, update } from '../../../src-renderer/state/commit'
import { useNotices } from '../../../src-renderer/state/notices'
import { revealCharacter } from '../../../src-renderer/state/reveal'
import { loadHistory, undo, useUndoLabels } from '../../../src-renderer/state/undo'
import { World } from '../../shared/party/world'

let answer: object
vi.mock('../../../src-renderer/state/bridge', () => ({ bridge: { callAfterFrame: async () => answer } }))
vi.mock('../../../src-renderer/state/idle', () => ({ whenIdle: () => () => {} }))

const ana = newCharacter('ana', { name: 'Ana' })
const silas = newCharacter('silas', { name: 'Silas Crowe', secret: true, alias: 'The Hood' })
const ghoul = newCharacter('ghoul', { name: 'Ghoul', role: 'extra' })
const note = newNote('night', { name: 'Night', body: 'Ask [[Innkeeper]] at the [[Inn]].' })

async function open(...records: CampaignRecord[]) {
  loadCampaign([ana, silas, ghoul, note, ...records])
  await loadHistory(null)
}
beforeEach(() => ((answer = { ok: true, value: true }), open()))

const answered = () => new Promise((resolve) => setTimeout(resolve))
const undoLabel = () => useUndoLabels.getState().undo
const lastNotice = () => useNotices.getState().notices.at(-1)?.text
const secretNames = () => campaign.all('secret-name').map(({ name }) => name)
const body = () => editableBody(campaign.get('note', 'night')!.body, campaign)
const rename = (id: string, name: string, merge?: string) =>
  update('character', id, `rename to ${name}`, (draft) => (draft.name = name), { merge })

/** Backspaces over the name and types another, on one visit to its field. */
function retype(id: string, name: string) {
  const old = campaign.get('character', id)!.name
  for (let length = old.length - 1; length >= 0; length--) rename(id, old.slice(0, length), name)
  for (let length = 1; length <= name.length; length++) rename(id, name.slice(0, length), name)
}

const picture = `data:image/png;base64,${'A'.repeat(LIMITS.portraitBytes)}`
const tags = Array.from({ length: LIMITS.listLength }, (_, index) => `tag ${index}`)

test.each<[string, CampaignRecord]>([
  ['The least for “clock” in the settings is 0.', { ...newSettings('Test'), clock: -1 }],
  ['The limit for a picture is 2,097,152 characters.', { kind: 'portrait', id: 'face', dataUrl: picture }],
  [
    'The limit for “tags” in the character is 200 characters.',
    { ...ghoul, tags: withTags([], 'x'.repeat(201)) },
  ],
  ['The limit for “tags” in the character is 500 entries.', { ...ghoul, tags: withTags(tags, 'one more') }],
])('U6, S13: “%s” changes nothing, and leaves no Undo step', (reason, record) => {
  expect(commit('too much', { put: [{ ...ana, notes: 'Changed' }, record] })).toBe(false)
  expect(lastNotice()).toBe(`${reason} Nothing was changed.`)
  expect(campaign.all('character')).toEqual([ana, silas, ghoul])
  expect(undoLabel()).toBeNull()
})

test('U6: what only the main process refuses leaves no step, and the typing before it can still be undone', async () => {
  rename('ana', 'Anna', 'name')
  await answered()
  const saved = campaign.all('character')
  answer = { ok: false, message: 'The campaign would be larger than the limit.' }
  rename('ana', 'Annab', 'name')
  rename('ana', 'Annabel', 'name')
  await answered()
  loadCampaign(saved)
  rename('ghoul', 'Ghast')
  await answered()
  loadCampaign(saved)
  expect(undoLabel()).toBe('rename to Anna')
  undo()
  expect(campaign.get('character', 'ana')).toEqual(ana)
})

test('typing that comes back to where it began leaves no step', () => {
  retype('ana', 'Ana')
  expect(undoLabel()).toBeNull()
})

test('L8: a link written before its target follows it key by key, and no name on the way takes another link', () => {
  commit('new', { put: [newCharacter('keeper')] })
  retype('keeper', 'Innkeeper')
  retype('keeper', 'Old Tom')
  expect(body()).toBe('Ask [[Old Tom]] at the [[Inn]].')
  undo()
  expect(campaign.get('note', 'night')).toEqual(note)
})

test('L8: it follows a name that is typed over without leaving the field', () => {
  commit('new', { put: [newCharacter('keeper')] })
  rename('keeper', 'Innkeeper', 'name')
  rename('keeper', 'T', 'name')
  expect(body()).toBe('Ask [[T]] at the [[Inn]].')
})

test('L8: it follows targets of any kind that arrive and are renamed together, as in an import', () => {
  const [keeper, inn] = [newCharacter('keeper', { name: 'innkeeper' }), newEncounter('inn', { name: 'Inn' })]
  commit('import', { put: [keeper, inn] })
  commit('import', {
    put: [
      { ...keeper, name: 'Tom' },
      { ...inn, name: 'Brawl' },
    ],
  })
  expect(body()).toBe('Ask [[Tom]] at the [[Brawl]].')
})

test('L8: a link does not follow a namesake that it never led to', async () => {
  await open(...['first', 'second'].map((id) => newCharacter(id, { name: 'Innkeeper' })))
  rename('second', 'Tom')
  expect(campaign.get('note', 'night')).toBe(note)
})

test('X5: a secret name that is retyped or deleted stays secret, with no name on the way, and Undo takes it back', () => {
  retype('silas', 'Mister Grey')
  expect(campaign.all('secret-name')).toMatchObject([
    { characterId: 'silas', name: 'Silas Crowe', alias: 'The Hood', extra: false },
  ])
  commit('delete', { remove: ['silas', 'ana', 'ghoul'] })
  expect(secretNames()).toEqual(['Silas Crowe', 'Mister Grey'])
  undo()
  undo()
  expect(secretNames()).toEqual([])
})

test.each([
  [{ hidden: true }, ''],
  [{ alias: 'Shape' }, 'Shape'],
])('X5: so does the name of an extra who is listed with %o', async (disguise, alias) => {
  const roster = [newRosterEntry(ghoul, 'foes'), newRosterEntry(ghoul, 'foes', disguise)]
  await open(newEncounter('crypt', { roster }))
  retype('ghoul', 'Ghast')
  expect(campaign.all('secret-name')).toMatchObject([{ name: 'Ghoul', alias, extra: true }])
})

function fightOfGhouls() {
  const world = new World(ana, ghoul)
  world.start('crypt', ['ana'], ['ghoul'])
  return world
}

test('X5: and that of an extra who was hidden during a fight', async () => {
  const world = fightOfGhouls()
  world.play('crypt', { type: 'disguise', fighterId: 'f2', hidden: true, alias: '' })
  await open(world.encounter('crypt'))
  commit('delete', { remove: ['ghoul'] })
  expect(campaign.all('secret-name')).toMatchObject([{ name: 'Ghoul', extra: true }])
})

test('U6: a fault deep in a running fight is found, though only what changed is checked', async () => {
  await open(fightOfGhouls().encounter('crypt'))
  update('encounter', 'crypt', 'alias', (draft) => (draft.fight!.fighters[1]!.alias = 'x'.repeat(201)))
  expect(lastNotice()).toContain('The limit for “alias” in the encounter is 200 characters.')
  expect(undoLabel()).toBeNull()
})

test('Reveal clears the secret, the alias and the former names of one character, and is in their history', () => {
  update('character', 'ana', 'alias', (draft) => (draft.alias = 'Red'))
  rename('ana', 'Anna')
  rename('silas', 'Grey')
  revealCharacter('silas')
  expect(campaign.get('character', 'silas')).toMatchObject({ secret: false, alias: '' })
  expect(secretNames()).toEqual(['Ana'])
  expect(campaign.all('history')).toMatchObject([
    { characterId: 'silas', text: 'Revealed to the players, who knew them as “The Hood”' },
  ])
  undo()
  expect(secretNames()).toEqual(['Ana', 'Silas Crowe'])
})

test('an archetype does not pass a secret name on to quick NPCs', () => {
  const names = [ana, silas, { ...silas, alias: '' }].map((each) => archetypeOf('own', each))
  expect(names.map(({ name }) => name)).toEqual(['Ana', 'The Hood', 'Stranger'])
  expect(JSON.stringify(names)).not.toContain('Silas')
})
