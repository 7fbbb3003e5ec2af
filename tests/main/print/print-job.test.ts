import { PDFDocument } from '@cantoo/pdf-lib'
import { newCharacter } from '@shared/campaign/character'
import { newNote } from '@shared/campaign/note'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import type { PrintSubject } from '@shared/print/job'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { newWeapon } from '@shared/rules/sheet'
import { expect, test, vi } from 'vitest'
import { fontsFor } from '../../../src-main/print/fonts'
import { fitted } from '../../../src-main/print/pages/card-text'
import { pdfFileName, printJob } from '../../../src-main/print/print-job'
import { person, World } from '../../shared/party/world'

// What reaches the printer. The PDFs themselves are read in tests/e2e/print.spec.ts.

const jobOf = (subject: PrintSubject) => ({ subject, paper: 'a4', edition: 'gm' }) as const
const unscaled = (source: string) => Promise.resolve(source)

async function htmlOf(records: CampaignRecord[], subject: PrintSubject) {
  let sent = ''
  const print = async ({ html }: { html: string }) => {
    sent = html
    return (await PDFDocument.create()).save()
  }
  await printJob(
    new RecordSet(records),
    jobOf(subject),
    { print },
    { signal: new AbortController().signal, progress() {} },
    unscaled,
  )
  return sent.slice(sent.indexOf('<body>'))
}

test('a note’s script is dropped, and its pictures and links neither load nor link', async () => {
  const body =
    '<script>go()</script>\n\n![a map](https://example.com/map.png) [far](javascript:go()) **bold**'
  const html = await htmlOf([newNote('note', { body })], {
    type: 'pack',
    noteIds: ['note'],
    encounterIds: [],
  })

  expect(html).toContain('[a map] far <strong>bold</strong>')
  expect(html).not.toMatch(/<script|<img|example\.com|javascript:/)
})

test('the rules reference follows the house rules', async () => {
  const settings = { ...newSettings('Hard times'), rules: { ...DEFAULT_RULES, exceptionalMargin: 9 } }
  expect(await htmlOf([], { type: 'reference' })).toContain('4–6')
  expect(await htmlOf([settings], { type: 'reference' })).toContain('4–8')
})

test('a cancelled job stops before it reaches the printer', async () => {
  const [print, cancel] = [vi.fn(), new AbortController()]
  const job = jobOf({ type: 'sheets', characterIds: Array(50).fill('ana') })
  const progress = vi.fn((done: number) => done === 1 && cancel.abort(new Error('Cancelled.')))
  const printing = printJob(
    new RecordSet([newCharacter('ana')]),
    job,
    { print },
    { signal: cancel.signal, progress },
    unscaled,
  )
  await expect(printing).rejects.toThrow('Cancelled.')
  expect(progress).toHaveBeenCalledTimes(2)
  expect(print).not.toHaveBeenCalled()
})

test('a name makes an ordinary file name, which says when it is for the players', () => {
  const campaign = new RecordSet([newCharacter('odd', { name: '../李雪: "Snow"' })])
  const job = jobOf({ type: 'sheets', characterIds: ['odd'] })
  expect(pdfFileName(campaign, job)).toBe('李雪 Snow.pdf')
  expect(pdfFileName(campaign, { ...job, edition: 'player' })).toBe('李雪 Snow (players).pdf')
})

test('P1: a page carries the fonts that its text needs, and no others', async () => {
  const families = async (text: string) =>
    (await fontsFor(text)).match(/(?<=@font-face\{font-family:)[^;]+/g)!
  expect(new Set(await families('Łucja Ярослав'))).toEqual(new Set(['alegreya', 'source-sans-3']))
  expect(await families('ليلى')).toContain('vazirmatn')
  expect((await families('李')).filter((family) => family === 'noto-sans-sc')).toHaveLength(1)
})

test('a card cuts long text with an ellipsis, and keeps a line for each paragraph', () => {
  const paragraphs = [
    { label: 'Skills', text: 'riding 13, '.repeat(100) },
    { label: 'Powers', text: '' },
    { label: 'GM', text: 'Owes\nmoney.' },
  ]
  const [skills, ...rest] = fitted(paragraphs, 4)
  expect(skills!.text).toMatch(/^riding 13,.{120,170}…$/)
  expect(rest).toEqual([{ label: 'GM', text: 'Owes money.', lines: 1 }])
  expect(fitted(paragraphs, 1)).toEqual([
    { label: 'Skills', text: expect.stringMatching(/^riding 13,.{30,50}…$/), lines: 1 },
  ])
  expect(fitted(paragraphs.toReversed(), 1)).toEqual([{ label: 'GM', text: 'Owes money. …', lines: 1 }])
})

function encounterHtml(world: World, encounterId: string) {
  const records = [...world.all('settings'), ...world.all('character'), ...world.all('encounter')]
  return htmlOf(records, { type: 'encounter', encounterId })
}

test('a vehicle’s row has its damage ticked, in place of wounds and stun', async () => {
  const world = new World(person('Ada'), person('Tank', {}, { role: 'extra', nature: 'vehicle' }))
  world.start('Siege', ['Ada'], ['Tank'])
  world.play('Siege', { type: 'overrule', fighterId: 'f2', changes: { damage: 'breached' } })
  const rows = (await encounterHtml(world, 'Siege')).split('<tr')
  const rowOf = (name: string) => rows.find((row) => row.includes(`<bdi>${name}</bdi>`))!
  expect(rowOf('Tank')).toMatch(/<td colSpan="5">.* damaged.* breached.* collapsed/i)
  expect(rowOf('Tank').match(/ticked/g)).toHaveLength(2)
  expect(rowOf('Ada')).not.toContain('collapsed')
})

test('a stunned fighter’s row has the rounds that are left ticked', async () => {
  const world = new World(person('Ada'), person('Bo'))
  world.start('Duel', ['Ada'], ['Bo'])
  world.play('Duel', { type: 'overrule', fighterId: 'f2', changes: { stunnedThrough: 2 } })
  const rows = (await encounterHtml(world, 'Duel')).split('<tr')
  const rowOf = (name: string) => rows.find((row) => row.includes(`<bdi>${name}</bdi>`))!
  expect(rowOf('Bo')).toContain('2 of 3 marked')
  expect(rowOf('Ada')).toContain('0 of 3 marked')
})

test('a kaiju’s row has what its eruption and powers need', async () => {
  const powers = [{ name: 'Roar', cost: 2, text: '' }]
  const world = new World(person('Ada', { karma: 1 }, { nature: 'kaiju', powers }), person('Bo'))
  world.start('Duel', ['Ada'], ['Bo'])
  const html = await encounterHtml(world, 'Duel')
  expect(html).toMatch(/Willpower 10 · .*Karma 1 · Roar costs 2/s)
  expect(html.match(/Willpower/g)).toHaveLength(1)
})

test('a fighter’s row names their sheathed weapons', async () => {
  const world = new World(person('Ada', {}, { weapons: [newWeapon({ name: 'Rapier' })] }), person('Bo'))
  world.start('Duel', ['Ada'], ['Bo'])
  expect(await encounterHtml(world, 'Duel')).not.toContain('Sheathed')
  world.play('Duel', { type: 'overrule', fighterId: 'f1', changes: { stowed: ['Rapier'] } })
  expect(await encounterHtml(world, 'Duel')).toContain('Sheathed: Rapier')
})
