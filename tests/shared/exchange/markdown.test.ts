import { newCharacter } from '@shared/campaign/character'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { writeCampaign } from '@shared/campaign/file/format'
import { newNote, NOTE_CATEGORIES } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { leftOutOfFolder } from '@shared/exchange/markdown/write-folder'
import { checkLinks, linkedFrom } from '@shared/notes/backlinks'
import { linksIn, linkTo, replaceLinks } from '@shared/notes/links'
import { pictureFor, targetOf } from '@shared/notes/resolve'
import { knownCampaign } from '@shared/player/known-campaign'
import fc from 'fast-check'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { anyCharacter, FUZZ_RUNS, FUZZ_SEED } from './any-character'
import { adopt, campaignOf, drawing, entriesOf, filesOf, handOver, readFiles } from './folders'

const VAULT = {
  'Places/Mill.md':
    '---\r\ntags: [port]\r\nCategory: Place\r\nknown: yes\r\n---\r\n[[ana]] ![[map.svg|300]]\r\n',
  'Places/Inn.md': '---\ncategory: tavern\n---\n[the mill](Mill.md) [[Nowhere]]',
  'People/Ana.md':
    '---\nprowess: 15\nhidden: true\naliases: [Annie]\nmood: grim\n---\nOwes [[Mill]].\n\nSpeed: of the essence',
  'People/Bo.md': 'Before\n\n```tarafore\nProwess 12\n```\n\nAfter',
  'Art/map.svg': drawing(1),
  'Art/unused.svg': drawing(2),
  '.obsidian/x.md': 'settings',
  'song.mp3': 'la',
}
const named = (campaign: RecordSet, name: string) => campaign.all('note').find((note) => note.name === name)!

describe('a folder of Markdown', () => {
  test('comes in as notes, characters and pictures, and the rest is listed', async () => {
    const { campaign: records, warnings } = await readFiles(VAULT)
    const campaign = new RecordSet(records!)
    expect(campaign.all('note')).toMatchObject([
      { name: 'Inn', folder: 'Places', category: 'other', known: false, body: VAULT['Places/Inn.md'] },
      { name: 'Mill', category: 'place', known: true, body: VAULT['Places/Mill.md'] },
    ])
    expect(campaign.all('character')).toMatchObject([
      {
        name: 'Ana',
        secret: true,
        speed: 0,
        traits: { Prowess: { score: 15 } },
        notes: '---\naliases: [Annie]\nmood: grim\n---\nOwes [[Mill]].\n\nSpeed: of the essence',
      },
      { name: 'Bo', traits: { Prowess: { score: 12 } }, notes: 'Before\n\nAfter' },
    ])
    expect(warnings.map(({ where }) => where)).toEqual(['song.mp3'])
    expect(checkLinks(campaign).broken.map(({ link }) => link.label)).toEqual(['Nowhere'])
    expect(filesOf(campaign)).toMatchObject({
      'Places/Mill.md': VAULT['Places/Mill.md'],
      'Places/Inn.md': VAULT['Places/Inn.md'],
    })
  })

  test('files keep names that differ only in their spaces or apostrophes', async () => {
    const paths = ['Al’s.md', "Al's.md", 'a  b .svg']
    const files = Object.fromEntries(paths.map((path) => [path, drawing(1)]))
    expect(Object.keys(filesOf(await campaignOf(files))).sort()).toEqual(paths.sort())
  })

  test('a zip reads as its folder does', async () => {
    const packed = Object.entries({ ...VAULT, '__MACOSX/._a.md': '' }).map(
      ([path, text]) => [`Saga/${path}`, strToU8(text)] as const,
    )
    expect(await readFiles({ 'a.zip': zipSync(Object.fromEntries(packed)) }, '')).toEqual(
      await readFiles(VAULT),
    )
  })

  test('a loose file is a note unless it is stat blocks, and both where it has prose too', async () => {
    const formats = async (text: string) =>
      (await handOver(entriesOf({ 'a.md': text }, ''))).map(
        ({ reading }) => 'value' in reading && reading.value.format,
      )
    expect(await formats('# The mill\n\nIt burned.')).toEqual(['markdown'])
    expect(await formats('## Al\nProwess 12')).toEqual(['text'])
    expect(await formats('# The mill\n\n## Al\nProwess 12')).toEqual(['text', 'markdown'])
  })

  test('a character with a fault comes in as a note, with every word', async () => {
    const text = '```tarafore\nAl\nProwess 13.5\n```\nHis story'
    const { campaign, warnings } = await readFiles({ 'Al.md': text })
    expect(campaign).toMatchObject([{ kind: 'note', body: text }])
    expect(warnings[0]?.message).toMatch(/13\.5.*as a note/)
  })

  test('past a limit it is refused with nothing read', async () => {
    const read = () => Promise.reject(new Error('It was read.'))
    const entries = Array.from({ length: 50_001 }, (_, at) => ({ path: `v/${at}.md`, size: 1, read }))
    expect((await handOver(entries))[0]?.reading).toEqual({
      problem: 'This is over the limit of 50,000 notes.',
    })
  })

  test('importing again updates, even after a renaming, and doubles nothing', async () => {
    const campaign = new RecordSet()
    adopt(campaign, await readFiles(VAULT))
    campaign.apply({ put: [{ ...named(campaign, 'Inn'), name: 'The Swan', known: true }], remove: [] })
    const put = adopt(
      campaign,
      await readFiles({ ...VAULT, 'Places/Inn.md': 'Burned.', 'Art/map.svg': drawing(3) }),
    )
    expect(put.map(({ kind }) => kind)).toEqual(['character', 'character', 'note', 'picture'])
    expect((['note', 'character', 'picture'] as const).map((kind) => campaign.all(kind).length)).toEqual([
      2, 2, 2,
    ])
    expect(named(campaign, 'The Swan')).toMatchObject({ body: 'Burned.', known: true })
  })

  test('a picture whose name is taken shows in its own notes only', async () => {
    const campaign = new RecordSet()
    adopt(campaign, await readFiles({ 'A.md': '![[my map.svg]]', 'my map.svg': drawing(1) }))
    const other = await readFiles({
      'B.md': '![[my map.svg]] ![](Art/my%20map.svg)',
      'Art/my map.svg': drawing(2),
    })
    adopt(campaign, other)
    adopt(campaign, other)
    expect(named(campaign, 'B').body).toBe('![[my map-2.svg]] ![](Art/my%20map-2.svg)')
    expect(campaign.all('picture').map(({ name }) => name)).toEqual(['my map.svg', 'Art/my map-2.svg'])
  })
})

const NAMES = [
  'Mill',
  'mill',
  'What now?',
  'a/b',
  '..',
  'CON',
  '.hidden',
  'Room #3',
  'x.md',
  'Łódź',
  '李雪',
  'Mill (2)',
  'A: "B"',
  '',
]
const FOLDERS = ['', 'Places', 'Places/Old', 'Why?', '.git', 'Characters']
const PIECES = [
  ...[
    '---\n',
    '---\ntags: [a]\n---\n',
    '---\ncategory: npc\nknown: maybe\n---\n',
    '---\n---\n',
    '---\nprowess: 3\n---\n',
  ],
  ...[
    '```tarafore\nAl\nProwess 12\n```\n',
    '# Title\n',
    '| a | b |\n',
    '> [!secret]\n> x\n',
    '%% x %%',
    '[[Nowhere|words]]',
  ],
  ...['`[[code]]`', '\r\n', '\n', ' ', '\t', 'word', 'café', 'שלום', '🐉', '<b>', '![](gone.png)'],
]
const anyNote = fc.record({
  name: fc.constantFrom(...NAMES),
  folder: fc.constantFrom(...FOLDERS),
  category: fc.constantFrom(...NOTE_CATEGORIES),
  known: fc.boolean(),
  pieces: fc.array(fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...PIECES) }, fc.nat()), {
    maxLength: 8,
  }),
})

test('notes go out and come back unchanged, with each link to the same note', async () => {
  /** Links as the names of their targets. Each note's text ends in its own number. */
  const plain = (campaign: RecordSet) =>
    campaign
      .all('note')
      .map(({ id, name, folder, category, known, body }) => {
        const text = replaceLinks(body, (link) => {
          const target = targetOf({ ...link, fromId: id }, campaign)
          return target?.kind === 'note' ? `<${target.body.at(-1)}>` : null
        })
        return { name, folder, category, known, text }
      })
      .sort((one, other) => Number(one.text.at(-1)) - Number(other.text.at(-1)))

  await fc.assert(
    fc.asyncProperty(fc.array(anyNote, { minLength: 1, maxLength: 6 }), async (notes) => {
      const linkFor = (pick: number) =>
        linkTo({ id: `n${pick % notes.length}`, name: notes[pick % notes.length]!.name })
      const before = new RecordSet(
        notes.map(({ pieces, ...fields }, at) =>
          newNote(`n${at}`, {
            ...fields,
            body: `${pieces.map((each) => (typeof each === 'string' ? each : linkFor(each))).join('')}\n${at}`,
          }),
        ),
      )
      const files = filesOf(before)
      expect(JSON.stringify(files)).not.toContain('|@')
      expect(plain(await campaignOf(files))).toEqual(plain(before))
    }),
    { seed: FUZZ_SEED, numRuns: 3 * FUZZ_RUNS },
  )
}, 60_000)

test('characters go out and come back unchanged', async () => {
  // UTF-8 cannot hold half of a pair, and a file with a zero in it is not text.
  const writable = anyCharacter.filter(({ notes }) => !/[\0\p{Cs}]/u.test(notes))
  await fc.assert(
    fc.asyncProperty(writable, fc.boolean(), async (character, known) => {
      const [back] = (await campaignOf(filesOf(new RecordSet([{ ...character, known }])))).all('character')
      expect({ ...back, id: character.id }).toEqual({ ...character, known })
    }),
    { seed: FUZZ_SEED, numRuns: FUZZ_RUNS },
  )
}, 60_000)

const FACE =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
const picture = (id: string, name: string, digit: string) =>
  ({ kind: 'picture', id, name, file: `${digit.repeat(64)}.png`, width: 1, height: 1, bytes: 1 }) as const

test('a portrait goes out as a file, and comes back', async () => {
  const ana = newCharacter('ana', { name: 'Ana', portraitId: 'face' })
  const back = await campaignOf(
    filesOf(new RecordSet([ana, { kind: 'portrait', id: 'face', dataUrl: FACE }])),
  )
  expect(back.get('portrait', back.all('character')[0]!.portraitId!)?.dataUrl).toBe(FACE)
  expect(back.all('picture')).toEqual([])
})

test.each([false, true])(
  'an erupted form’s portrait goes out too; secret from the players: %s',
  async (secret) => {
    const ana = newCharacter('ana', {
      name: 'Ana',
      role: 'player',
      nature: 'kaiju',
      eruptedAs: { name: 'Old Smoke', portraitId: 'maw', secret },
    })
    const campaign = new RecordSet([ana, { kind: 'portrait', id: 'maw', dataUrl: FACE }])
    const back = await campaignOf(filesOf(campaign))
    const { portraitId, eruptedAs } = back.all('character')[0]!
    expect([portraitId, eruptedAs?.name, back.get('portrait', eruptedAs!.portraitId!)?.dataUrl]).toEqual([
      null,
      'Old Smoke',
      FACE,
    ])
    expect(leftOutOfFolder(campaign)).toEqual([])
    const theirs = JSON.stringify(filesOf(knownCampaign(campaign)))
    expect([theirs.includes('Old Smoke'), theirs.includes('erupted portrait')]).toEqual([!secret, !secret])
  },
)

test('the players’ edition keeps links and pictures that they know, under names that say nothing', () => {
  const body =
    '[[Ana]], [[Ana|a stranger]], [[Plot]] ![[traitor.png|300]] ![him](traitor.png) <b title="x">Lu**can**</b>'
  const campaign = new RecordSet([
    newCharacter('ana', { name: 'Ana', known: true, description: 'Tall.', notes: 'A spy.' }),
    newNote('town', { name: 'Town', folder: 'Doomed', category: 'place', known: true, body }),
    newNote('plot', { name: 'Plot', category: 'handout', body: '![[plan.png]]' }),
    picture('p', 'traitor.png', 'a'),
    picture('q', 'plan.png', 'b'),
  ])
  expect(filesOf(knownCampaign(campaign))).toEqual({
    'Places/Town.md':
      '---\ncategory: place\nknown: true\n---\n[[Ana]], a stranger, Plot ![[Pictures/picture-1.png|300]] ![[Pictures/picture-1.png]] <b>Lu**can**</b>',
    'Characters/Ana.md': '---\nknown: true\n---\nTall.',
    'Pictures/picture-1.png': `${'a'.repeat(64)}.png`,
  })
  campaign.apply({ put: [newCharacter('lucan', { name: 'Lucan', secret: true })], remove: [] })
  expect(filesOf(knownCampaign(campaign))['Places/Town.md']).toMatch(/picture-1\.png\]\] someone$/)
})

test('from another campaign come the chosen records, with their pictures, histories and relations', async () => {
  const [ana, bo] = [newCharacter('ana', { name: 'Ana' }), newCharacter('bo', { name: 'Bo' })]
  const tie = (id: string, toId: string) =>
    ({ kind: 'relation', id, fromId: 'mill', toId, label: 'has', reverseLabel: '', secret: true }) as const
  const zones = [{ id: 'z', name: 'Yard', cover: 0, revealed: true, shape: null }]
  const foreign: CampaignRecord[] = [
    {
      kind: 'pin',
      id: 'pin',
      file: `${'a'.repeat(64)}.png`,
      x: 0,
      y: 0,
      name: 'Door',
      targetId: 'ana',
      revealed: false,
    },
    ...[newSettings('Old'), ana, bo, tie('r1', 'ana'), tie('r2', 'bo')],
    ...[picture('p', 'mill.png', 'a'), picture('q', 'yard.png', 'b'), picture('s', 'other.png', 'c')],
    newNote('mill', { name: 'Mill', body: `${linkTo(ana)} ${linkTo(bo)} ![[mill.png]]` }),
    newEncounter('raid', {
      name: 'Raid',
      roster: [newRosterEntry(ana, 'foes')],
      map: { zones, borders: [], pictureId: 'q' },
    }),
    ...['ana', 'bo'].map(
      (characterId) =>
        ({
          kind: 'history',
          id: `h-${characterId}`,
          characterId,
          at: 0,
          about: 'other',
          text: 'Born',
        }) as const,
    ),
  ]
  // Its ids mean other things here.
  const campaign = new RecordSet([newNote('bo', { name: 'Boat' }), newNote('q', { name: 'Quay' })])
  const imported = await readFiles({ 'old.tarafore': writeCampaign(foreign) }, '')
  for (let time = 0; time < 2; time++) adopt(campaign, imported, ['Ana', 'Mill', 'Raid'])

  const [newAna, ...nobodyElse] = campaign.all('character')
  const [mill, raid] = [named(campaign, 'Mill'), campaign.all('encounter')[0]!]
  expect(nobodyElse).toEqual([])
  expect(linkedFrom(mill, campaign)).toEqual([newAna])
  expect(pictureFor(linksIn(mill.body)[2]!, campaign)?.name).toBe('mill.png')
  expect(raid.roster[0]?.characterId).toBe(newAna!.id)
  expect(campaign.get('picture', raid.map!.pictureId!)?.name).toBe('yard.png')
  expect(campaign.all('picture')).toHaveLength(2)
  expect(campaign.all('pin')).toMatchObject([{ targetId: newAna!.id }])
  expect(campaign.all('history')).toMatchObject([{ characterId: newAna!.id }])
  expect(campaign.all('relation')).toMatchObject([{ fromId: mill.id, toId: newAna!.id }])
})
