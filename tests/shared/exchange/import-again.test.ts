import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { importRecords, type Choice } from '@shared/exchange/adopt/import-records'
import { pageArrivalsOf } from '@shared/exchange/adopt/pages'
import { usualChoice } from '@shared/exchange/adopt/usual-choice'
import { arrivalsOf } from '@shared/exchange/merge'
import { checkLinks } from '@shared/notes/backlinks'
import { expect, test } from 'vitest'
import { adopt, campaignOf, drawing, filesOf, readFiles } from './folders'

let lastId = 0
const vault = (word: string) => ({
  'Mill.md': `${word} [[Inn]]`,
  'Inn.md': word,
  'map.svg': drawing(word.length),
  'Ana.md': `---\nprowess: 15\n---\n${word}`,
  'Bo.md': `---\nprowess: 12\n---\n${word}`,
})

/** With the preview's own choices, and through the file, as after a restart. */
async function importing(word: string, records: CampaignRecord[]) {
  const [campaign, imported] = [new RecordSet(records), await readFiles(vault(word))]
  const rows = [...arrivalsOf([imported], campaign.all('character')), ...pageArrivalsOf([imported], campaign)]
  const choices = rows.map((row): Choice => [row, usualChoice(row, null)])
  campaign.apply({ put: importRecords(choices, campaign, () => `new-${++lastId}`), remove: [] })
  const pages = [...campaign.all('note'), ...campaign.all('character'), ...campaign.all('picture')]
  return readCampaign(writeCampaign([newSettings('Saga'), ...pages])).records
}

const textsIn = (records: CampaignRecord[]) =>
  Object.fromEntries(
    records.flatMap((each) =>
      each.kind === 'note'
        ? [[each.name, each.body]]
        : each.kind === 'character'
          ? [[each.name, each.notes]]
          : [],
    ),
  )

test('importing again updates what was not edited in the app, and keeps what was', async () => {
  const edited = (await importing('first', [])).map((each): CampaignRecord => {
    if (each.kind === 'character')
      return each.name === 'Ana' ? { ...each, speed: 2 } : { ...each, known: true }
    if (each.kind !== 'note') return each
    return { ...each, body: each.name === 'Inn' ? 'mine' : 'first [[Inn|@inn]]' }
  })
  const second = await importing('second', edited)
  expect(textsIn(second)).toEqual({ Mill: 'second [[Inn]]', Inn: 'mine', Ana: 'first', Bo: 'second' })
  const [redrawn] = (await campaignOf(vault('second'))).all('picture')
  expect(second.filter(({ kind }) => kind === 'picture')).toMatchObject([{ file: redrawn!.file }])
  expect(textsIn(await importing('third', second))).toMatchObject({ Inn: 'mine', Ana: 'first', Bo: 'third' })
})

test('a note that was made in the app is not replaced by a file of its name', async () => {
  const records = await importing('first', [newNote('own', { name: 'Inn', body: 'mine' })])
  expect(textsIn(records)).toMatchObject({ Inn: 'mine' })
})

test('a missing picture leads nowhere however it is written', async () => {
  const text =
    '![](Art/my%20map.svg) ![a](<old map.png> "t") ![[x.png]] ![](https://a.invalid/b.png) `![](c.png)`'
  const { links, broken } = checkLinks(await campaignOf({ 'A.md': text, 'Art/my map.svg': drawing(1) }))
  expect([links, broken.map(({ link }) => link.label)]).toEqual([3, ['x.png', 'old map.png']])
})

test('relations go out as a note of links, which does not come back to the campaign that has them', async () => {
  const campaign = new RecordSet([
    newNote('mags', { name: 'Mags' }),
    newNote('gang', { name: 'Tallymen' }),
    {
      kind: 'relation',
      id: 'r',
      fromId: 'mags',
      toId: 'gang',
      label: 'member of',
      reverseLabel: 'members',
      secret: true,
    },
  ])
  const files = filesOf(campaign)
  expect(files['Relations.md']).toContain(
    '## [[Mags]]\n\n- member of: [[Tallymen]] (secret)\n\n## [[Tallymen]]\n\n- members: [[Mags]] (secret)\n',
  )
  expect(adopt(campaign, await readFiles(files))).toEqual([])
})
