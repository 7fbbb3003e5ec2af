import { newCharacter } from '@shared/campaign/character'
import { newNote, noteSchema } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { refusalOf } from '@shared/campaign/refusal'
import type { Relation } from '@shared/campaign/relation'
import { asExisting, movedPath } from '@shared/notes/folders'
import { frontMatterOf, listIn } from '@shared/notes/front-matter'
import { treeRows } from '@shared/notes/note-rows'
import { propertiesOf, withList } from '@shared/notes/properties'
import { byLabel, knownTiesOf, tiesOf } from '@shared/notes/relations'
import { taggedWith, tagsInUse, tagsOf } from '@shared/notes/tags'
import { noteFromTemplate } from '@shared/notes/templates'
import { webOf } from '@shared/notes/web'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse } from 'yaml'

test.each([
  'aliases: [Red, "Vey, Ana"]',
  "Aliases:\n  - Red # her hair\n\n  - 'Vey, Ana'\nother: x",
  'aliases:\r\n- Red\r\n- Vey, Ana\r',
  'made: <% oops: [\nalias: Red, "Vey, Ana"',
])('aliases are read from %j', (yaml) => {
  expect(listIn(`---\n${yaml}\n---\naliases: no`, 'aliases')).toEqual(['Red', 'Vey, Ana'])
})

test('a list is written so that YAML and the app read it alike, and nothing else in the text changes', () => {
  const text = '---\r\n# why\r\nborn:   1802\r\n---\r\nBody'
  const item = fc.string({ minLength: 1 }).filter((each) => each.trim() === each)
  fc.assert(
    fc.property(fc.array(item, { minLength: 1, maxLength: 4 }), (items) => {
      const written = withList(withList(text, 'aliases', ['old']), 'aliases', items)
      expect([listIn(written, 'aliases'), parse(frontMatterOf(written)!.yaml).aliases]).toEqual([
        items,
        items,
      ])
      expect(withList(written, 'aliases', [])).toBe(text)
    }),
    { seed: 29, numRuns: 300 },
  )
  expect(withList(withList('Body', 'tags', ['a']), 'tags', [])).toBe('Body')
})

test('properties are shown as they were typed, links and all', () => {
  const yaml = 'tags: a\nlevel: 010\nhome: [[Mill|@mill]]\nkin: ["[[Ana]]", Bo]\nblank:'
  expect(propertiesOf(`---\n${yaml}\n---\n`)).toEqual([
    { name: 'level', values: ['010'] },
    { name: 'home', values: ['[[Mill|@mill]]'] },
    { name: 'kin', values: ['[[Ana]]', 'Bo'] },
  ])
  expect(propertiesOf('---\nJust a line between rules\n---\n')).toBeNull()
})

test('tags come from the front matter and the text, and are shared with characters', () => {
  const body =
    '---\ntags: #quest #Ruin\n---\n# Title\n#ruin #border-march/east #1 `#code` [[A #b]] a#c <i x=" #fff">'
  const note = newNote('n', { body })
  const campaign = new RecordSet([note, newCharacter('c', { tags: ['Border March', 'Quest'] })])
  expect(tagsOf(note)).toEqual(['quest', 'Ruin', 'border-march/east'])
  expect(taggedWith(campaign, 'border-march').map(({ id }) => id)).toEqual(['n', 'c'])
  expect(tagsInUse(campaign)[0]).toEqual({ name: 'Quest', count: 2 })
})

test('folders nest before the categories, and a closed one lists nothing', () => {
  const notes = [
    newNote('loose', { name: 'Loose' }),
    ...['B/Deep', 'A', '/A/../', 'C'].map((folder, at) => newNote(`n${at}`, { name: `N${at}`, folder })),
  ]
  const rows = treeRows(notes, ['B/Empty'], (_, { name }) => name !== 'C')
  expect(rows.map(({ level, group, record }) => `${level} ${(group ?? record).name}`).join()).toBe(
    '0 A,1 N1,1 N2,0 B,1 Deep,2 N0,1 Empty,0 C,0 Other notes,1 Loose',
  )
  expect(['A/B', 'AB'].map((path) => movedPath(path, 'A', 'X/Y'))).toEqual(['X/Y/B', 'AB'])
  expect(asExisting(' places \\ ../ Docks/', ['Places'])).toBe('Places/Docks')
})

test('a note made from another has neither its names nor the players’ knowledge', () => {
  const body = '---\naliases: [Inn]\nrooms: 3\n---\n## Staff'
  const template = newNote('t', {
    name: 'Tavern',
    folder: '_Templates',
    category: 'place',
    known: true,
    body,
  })
  expect(noteFromTemplate('n', template)).toEqual(
    newNote('n', { category: 'place', body: '---\nrooms: 3\n---\n## Staff' }),
  )
})

test('a note holds 2,000,000 characters, and one from before folders opens', () => {
  const refusal = (length: number) => refusalOf(new RecordSet(), [newNote('n', { body: 'a'.repeat(length) })])
  expect([refusal(2_000_000), refusal(2_000_001)]).toEqual([null, expect.stringContaining('2,000,000')])
  const old = { kind: 'note', id: 'n', name: '', category: 'other', body: '', portraitId: null }
  expect(noteSchema.parse(old)).toEqual(newNote('n'))
})

const relation = (fromId: string, toId: string, fields: Partial<Relation> = {}): Relation => ({
  kind: 'relation',
  id: `${fromId}-${toId}`,
  fromId,
  toId,
  label: 'member of',
  reverseLabel: 'members',
  secret: false,
  ...fields,
})

test('a relation reads from both ends, and is the players’ only if it is open and they know both', () => {
  const guild = newNote('guild', { known: true })
  const campaign = new RecordSet([
    guild,
    ...['ana', 'bo'].map((id) => newCharacter(id, { known: true })),
    newCharacter('stranger'),
    newCharacter('spy', { known: true, secret: true }),
    ...['ana', 'stranger', 'spy', 'deleted'].map((id) => relation(id, 'guild')),
    relation('bo', 'guild', { label: 'robs', reverseLabel: '', secret: true }),
  ])
  const read = (id: string) =>
    byLabel(tiesOf(campaign, id)).map(({ label, ties }) => `${label}: ${ties.map(({ other }) => other.id)}`)
  expect([read('ana'), read('guild')]).toEqual([
    ['member of: guild'],
    ['members: ana,stranger,spy', '← robs: bo'],
  ])
  expect(knownTiesOf(campaign, guild).map(({ other }) => other.id)).toEqual(['ana'])
})

test('a web goes two steps out, and counts whom it has no room for', () => {
  const people = Array.from({ length: 30 }, (_, at) => newCharacter(`p${at}`))
  const chain = ['a', 'b', 'c'].map((id) => newNote(id))
  const campaign = new RecordSet([
    ...people,
    ...chain,
    relation('a', 'b'),
    relation('b', 'c'),
    ...people.map(({ id }) => relation(id, 'c')),
  ])
  const { nodes, lines } = webOf(campaign, chain[0]!)
  expect(nodes.map(({ record, step }) => `${record.id}${step}`)).toEqual(['a0', 'b1', 'c2'])
  expect(lines.map(({ label }) => label)).toEqual(['member of', 'member of'])
  const crowded = webOf(campaign, chain[2]!)
  expect(crowded.nodes.length + crowded.leftOut).toBe(33)
  expect(new Set(crowded.nodes.map(({ x, y }) => `${x} ${y}`)).size).toBe(crowded.nodes.length)
})

test('each of the sample’s relations has both its ends', () => {
  const campaign = new RecordSet(sampleCampaign())
  const ends = campaign.all('relation').flatMap(({ fromId, toId }) => [fromId, toId])
  expect(ends.length).toBeGreaterThan(10)
  expect(ends.filter((id) => !campaign.find(id))).toEqual([])
})
