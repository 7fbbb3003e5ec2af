import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { readCampaign } from '@shared/campaign/file/format'
import { LIMITS } from '@shared/limits'
import { expect, test } from 'vitest'
import { stage } from '../../../src-main/files/atomic-file'
import { npc, opened, Rig } from './rig'

const cutInHalf = (bytes: Buffer) => bytes.subarray(0, bytes.length / 2)
const zeroTheEnd = (bytes: Buffer) => bytes.fill(0, Math.floor((bytes.length * 2) / 3))

test.each([
  ['cut short', cutInHalf],
  ['zeros', zeroTheEnd],
])(
  'S2: a file with the fault "%s" is left alone, and backups that open are offered',
  async (cause, damage) => {
    const rig = await opened()
    await rig.put(npc('Cy'))
    await rig.restart()
    const newest = join(rig.home, 'backups', (await rig.backup('auto')).id)
    await rig.desk.close()
    for (const path of [rig.file, newest]) writeFileSync(path, damage(readFileSync(path)))
    const damaged = rig.text

    const { campaign, failure } = await rig.launch()
    expect(campaign).toBeNull()
    expect(failure!.message).toContain(cause)
    expect(failure!.ways.map(({ backup }) => backup?.reason)).toEqual(['last-saved', 'opened', undefined])

    await rig.call['campaign:recover'](failure!.ways[0]!.backup!.id)
    expect(rig.names).toEqual(['Ana', 'Bo', 'Cy'])
    expect((await rig.view()).campaign!.path).toBe(join(rig.campaigns, 'Saga (recovered).tarafore'))
    expect(await rig.backup('last-saved')).toBeDefined()
    await rig.put(npc('Di'))
    await rig.desk.close()
    expect(rig.text).toBe(damaged)
  },
)

test('S2: with no backups, the whole records of a cut file can be saved', async () => {
  const rig = new Rig()
  truncateSync(rig.file, rig.text.length - 100)
  expect((await rig.launch()).failure!.ways).toEqual([{ backup: null, characters: 1 }])
  await rig.call['campaign:recover'](null)
  expect(rig.names).toEqual(['Ana'])
})

test('S2: a file lost in a crash comes back with every acknowledged change', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.crash()
  rmSync(rig.campaigns, { recursive: true })
  const { failure } = await rig.launch()
  expect(failure!.message).toContain('gone')
  await rig.call['campaign:recover'](failure!.ways[0]!.backup!.id)
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy'])
})

test('a file that does not open leaves the open campaign open', async () => {
  const rig = await opened()
  rig.picked = join(rig.folder, 'letter.tarafore')
  writeFileSync(rig.picked, 'Dear Ana')
  expect(await rig.call['campaign:pick'](null)).toBe(false)
  expect((await rig.view()).failure!.message).toContain('not a Tarafore campaign')
  expect(await rig.put(npc('Cy'))).toBe(true)
})

test('a damaged record is kept aside through later saves, and the rest opens', async () => {
  const rig = new Rig()
  writeFileSync(rig.file, rig.text.replace('"name":"Bo"', '"name":"Bo",,'))
  await rig.launch()
  expect(rig.names).toEqual(['Ana'])
  const [warning] = await rig.warnings()
  expect(warning!.text).toContain('“Bo”')
  await rig.call['campaign:dismiss'](warning!.id)
  await rig.put(npc('Cy'))
  await rig.restart()
  expect(await rig.warnings()).toEqual([])
  expect(readCampaign(rig.text).setAside).toEqual([
    { problem: 'The line is not valid JSON.', line: expect.stringContaining('"name":"Bo",,') },
  ])
})

test('the news of damage names each record, before any fault', async () => {
  const rig = new Rig()
  writeFileSync(rig.file, rig.text.replace(/"name":"(Ana|Bo)"/g, '$&,,'))
  await rig.launch()
  expect((await rig.warnings())[0]!.text).toMatch(
    /^2 damaged records \(“Ana” and “Bo”\) are kept aside.* by hand, .*: The line is not valid JSON\.$/,
  )
})

test('a record whose name is damaged is not called by another', async () => {
  const rig = new Rig()
  writeFileSync(rig.file, rig.text.replace('"name":"Bo"', '"name":7,"pet":{"name":"Rex"}'))
  await rig.launch()
  expect((await rig.warnings())[0]!.text).toMatch(/^A damaged record is kept aside/)
})

test('S5: a newer file is left untouched, with an explanation', async () => {
  const rig = new Rig()
  const newer = rig.text.replace(/"version":\d+/, '"version":99')
  writeFileSync(rig.file, newer)
  expect((await rig.launch()).failure).toMatchObject({
    message: expect.stringContaining('newer Tarafore GM'),
    ways: [],
  })
  await rig.desk.close()
  expect(rig.text).toBe(newer)
})

test('S8: a torn journal line costs only the change that was never acknowledged', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.crash()
  appendFileSync(join(rig.home, 'journal'), '0123456789ab {"is":"change","n":2,"pu')
  await rig.launch()
  await rig.put(npc('Di'))
  await rig.crash()
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Di'])
})

test('S8: a leftover temporary file is swept away', async () => {
  const rig = new Rig()
  const left = await stage(rig.file, [], async () => readdirSync(rig.campaigns))
  const leftover = join(
    rig.campaigns,
    left.find((name) => name.endsWith('.tmp'))!,
  )
  writeFileSync(leftover, 'half a campaign')
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo'])
  expect(existsSync(leftover)).toBe(false)
})

test('the journal replays on the file when the local copy is lost', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.crash()
  for (const name of readdirSync(rig.home)) if (name.startsWith('copy-')) rmSync(join(rig.home, name))
  rig.writeFile([npc('Ana'), npc('Bo'), npc('Ed')])
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Ed'])
})

test('saving goes on when the app’s data is wiped under it', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  rmSync(rig.data, { recursive: true })
  expect(await rig.put(npc('Di'))).toBe(true)
  await rig.crash()
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Di'])
})

test.each([
  [LIMITS.campaignBytes + 1, true, 'larger than the limit of 400 MB'],
  [LIMITS.campaignBytes, true, 'record is longer than the limit of 16 MB'],
  [LIMITS.campaignBytes, false, 'limit of 64 MB for other layouts'],
])('a file of %i bytes is refused by the name of a limit', async (size, ownLayout, message) => {
  const rig = new Rig()
  if (!ownLayout) writeFileSync(rig.file, '{ ')
  truncateSync(rig.file, size)
  expect((await rig.launch()).failure!.message).toContain(message)
})
