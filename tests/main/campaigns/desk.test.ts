import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { newEncounter } from '@shared/campaign/encounter'
import { readCampaign } from '@shared/campaign/file/format'
import { newNote } from '@shared/campaign/note'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { afterEach, expect, test, vi } from 'vitest'
import { log, namesIn, npc, opened, Rig } from './rig'

const portrait = { kind: 'portrait', id: 'face', dataUrl: 'data:image/png;base64,AAAA' } as const

afterEach(() => void vi.useRealTimers())

test('a new campaign is saved as it changes, and is open again at the next launch', async () => {
  const rig = new Rig()
  expect((await rig.launch(null)).campaign).toBeNull()
  await rig.call['campaign:new']({ name: 'Dust', elsewhere: false })
  expect(await rig.put(npc('Cy'))).toBe(true)
  const { campaign, recent } = await rig.restart()
  expect(campaign!.path).toBe(join(rig.campaigns, 'Dust.tarafore'))
  expect(namesIn(JSON.parse(campaign!.records))).toEqual(['Cy'])
  expect(recent.map(({ name }) => name)).toEqual(['Dust', 'Saga'])
})

test('a campaign that the GM closed stays closed, under its latest name', async () => {
  const rig = await opened()
  await rig.put(newSettings('Epic'))
  await rig.call['campaign:close'](null)
  expect(await rig.restart()).toMatchObject({ campaign: null, recent: [{ name: 'Epic', path: rig.file }] })
})

test('a file that did not open is marked in the list until it does', async () => {
  const rig = await opened()
  await rig.desk.close()
  const sound = readFileSync(rig.file)
  writeFileSync(rig.file, '')
  expect((await rig.launch()).recent).toEqual([{ name: 'Saga', path: rig.file, failed: true }])
  await rig.call['campaign:forget-failure'](null)
  expect((await rig.restart()).recent[0]!.failed).toBe(true)
  writeFileSync(rig.file, sound)
  await rig.call['campaign:open'](rig.file)
  expect(rig.desk.recent()).toEqual([{ name: 'Saga', path: rig.file }])
})

test('opening and closing a campaign does not write its file', async () => {
  const rig = new Rig()
  const { ino, mtimeMs } = statSync(rig.file)
  await rig.launch()
  await rig.restart()
  await rig.desk.close()
  expect(statSync(rig.file)).toMatchObject({ ino, mtimeMs })
})

test('the file is rewritten after a second of quiet, and within ten of unbroken typing', async () => {
  const rig = await opened()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
  const saved = async (name: string) => {
    while (!rig.savedNames.includes(name)) await new Promise(setImmediate)
  }
  await rig.put(npc('Cy'))
  expect(rig.savedNames).not.toContain('Cy')
  vi.advanceTimersByTime(1000)
  await saved('Cy')
  for (let tenth = 0; tenth < 100; tenth += 5) {
    await rig.put(npc('Di', { notes: String(tenth) }))
    vi.advanceTimersByTime(500)
  }
  await saved('Di')
})

test('S1: a change that was acknowledged survives a crash before the file is rewritten', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.remove('ana')
  await rig.crash()
  expect(rig.savedNames).toEqual(['Ana', 'Bo'])
  expect((await rig.launch()).campaign!.status).toEqual({ safe: true, warnings: [] })
  expect(rig.names).toEqual(['Bo', 'Cy'])
  await rig.desk.flush()
  expect(rig.savedNames).toEqual(['Bo', 'Cy'])
})

test('changes made during a rewrite are kept for the next one', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  let flushed = false
  void rig.desk.flush().then(() => (flushed = true))
  let count = 0
  while (!flushed) await rig.put(npc(`Extra ${++count}`))
  await rig.crash()
  await rig.launch()
  expect(rig.names).toHaveLength(3 + count)
})

test('a long journal is folded away without losing a change', async () => {
  const rig = await opened()
  for (let edit = 0; edit < 30; edit++) await rig.put(npc('Ana', { notes: `${edit}`.padEnd(190_000) }))
  await rig.desk.flush()
  expect(statSync(join(rig.home, 'journal')).size).toBeLessThan(200_000)
  expect(readdirSync(rig.home).filter((name) => name.startsWith('copy-'))).toHaveLength(1)
  await rig.crash()
  await rig.launch()
  expect(rig.desk.campaign()!.get('character', 'ana')!.notes.trim()).toBe('29')
})

// Windows has no modes, and lets only administrators link to a file.
test.skipIf(process.platform === 'win32')(
  'a link to a campaign leads to the same journal, and the file keeps its link and permissions',
  async () => {
    const rig = await opened()
    await rig.put(npc('Cy'))
    await rig.crash()
    const link = join(rig.folder, 'link.tarafore')
    symlinkSync(rig.file, link)
    chmodSync(rig.file, 0o640)
    await rig.launch(link)
    await rig.desk.flush()
    expect(rig.savedNames).toContain('Cy')
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
    expect(statSync(rig.file).mode & 0o777).toBe(0o640)
  },
)

test('a campaign that another live process holds is refused', async () => {
  const rig = await opened()
  await rig.desk.close()
  writeFileSync(join(rig.home, 'lock'), String(process.ppid))
  expect((await rig.launch()).failure).toMatchObject({
    message: expect.stringContaining('open in another'),
    ways: [],
  })
  expect(readFileSync(join(rig.home, 'lock'), 'utf8')).toBe(String(process.ppid))
})

test('the window can name only what it was offered', async () => {
  const rig = await opened()
  const other = join(rig.folder, 'Other.tarafore')
  rig.writeFile([npc('Spy')], other)
  expect(() => rig.call['campaign:open'](other)).toThrow('not one of the campaigns on offer')
  await expect(rig.call['backups:compare']('../../../../Other.tarafore')).rejects.toThrow('no longer there')
  await expect(rig.call['campaign:recover'](other)).rejects.toThrow('not on offer')

  rig.picked = other
  await rig.call['campaign:pick'](null)
  expect(rig.names).toEqual(['Spy'])
  rig.hasDialogs = false
  await rig.call['campaign:close'](null)
  expect((await rig.restart()).recent.map(({ path }) => path)).toEqual([rig.file])
})

test('without dialogs, a campaign that was named at launch can be closed and opened again', async () => {
  const rig = new Rig()
  const other = join(rig.folder, 'Other.tarafore')
  rig.writeFile([npc('Spy')], other)
  rig.hasDialogs = false
  await rig.launch(other)
  await rig.call['campaign:close'](null)
  await rig.call['campaign:open'](other)
  expect(rig.names).toEqual(['Spy'])
})

test.each(['../x', 'CON', '__proto__', '', '..', 'a/b\\c:d', '龍'.repeat(200), 'Saga'])(
  'a campaign named %j is a new file in the campaigns folder',
  async (name) => {
    const rig = await opened()
    await rig.call['campaign:new']({ name, elsewhere: false })
    await rig.put(npc('__proto__'), npc('constructor'))
    const { campaign } = await rig.restart()
    expect(dirname(campaign!.path)).toBe(rig.campaigns)
    expect(campaign!.status.warnings).toEqual([])
    expect(rig.desk.campaign()!.get('settings', 'settings')!.name).toBe(name)
    expect(rig.names).toEqual(['__proto__', 'constructor'])
    expect(rig.savedNames).toEqual(['Ana', 'Bo'])
  },
)

test('a new campaign at the path of a deleted one starts empty, and the old one is in its backups', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  rmSync(rig.file)
  await rig.call['campaign:close'](null)
  await rig.call['campaign:new']({ name: 'Saga', elsewhere: false })
  expect(await rig.restart()).toMatchObject({ campaign: { path: rig.file, status: { warnings: [] } } })
  expect(rig.names).toEqual([])
  expect(await rig.namesInBackup('last-saved')).toEqual(['Ana', 'Bo', 'Cy'])
})

test('a copy holds the latest change, and never replaces the open file', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  rig.picked = join(rig.folder, 'Copy')
  const path = await rig.call['campaign:copy'](null)
  expect(path).toBe(join(rig.folder, 'Copy.tarafore'))
  expect(namesIn(readCampaign(readFileSync(path!, 'utf8')).records)).toEqual(['Ana', 'Bo', 'Cy'])
  rig.picked = rig.file
  await expect(rig.call['campaign:copy'](null)).rejects.toThrow('own file')
})

test('a change that would spoil the campaign is refused whole', async () => {
  const rig = await opened()
  await expect(rig.put(npc('Cy'), newNote('ana'))).rejects.toThrow('another kind')
  await expect(rig.put(npc('Armoury'))).rejects.toThrow('another kind')
  await expect(rig.remove('bo', 'settings')).rejects.toThrow('without its settings')
  expect(() => rig.call['campaign:change']({ key: 'other', put: [], remove: ['bo'] })).toThrow(
    'Another campaign',
  )
  expect(rig.names).toEqual(['Ana', 'Bo'])
})

test('the window gets portraits only by asking', async () => {
  const rig = await opened([npc('Ana', { portraitId: 'face' }), portrait])
  expect((await rig.view()).campaign!.records).not.toContain('base64')
  expect(await rig.call['portrait:get']('face')).toBe(portrait.dataUrl)
  expect(await rig.call['portrait:get']('ana')).toBeNull()
})

test('the window gets the last 40 entries of each log, and older ones by asking', async () => {
  const fight = (encounterId: string, logLength: number): CampaignRecord[] => [
    newEncounter(encounterId, { logLength }),
    ...Array.from({ length: logLength }, (_, index) => log(encounterId, index)),
  ]
  const logIn = (json: string) =>
    (JSON.parse(json) as CampaignRecord[]).filter(({ kind }) => kind === 'log').map(({ id }) => id)
  const rig = await opened([...fight('siege', 100), ...fight('ford', 2)])

  const latest = Array.from({ length: 40 }, (_, index) => `siege/${60 + index}`)
  expect(logIn((await rig.view()).campaign!.records)).toEqual([...latest, 'ford/0', 'ford/1'])
  expect(logIn(await rig.call['log:get'](['siege/0', 'siege/59']))).toEqual(['siege/0', 'siege/59'])
})

test('an unused portrait leaves the file on closing, and comes back with an undone deletion', async () => {
  const ana = npc('Ana', { portraitId: 'face' })
  const rig = await opened([ana, npc('Bo', { portraitId: 'face' }), portrait])
  await rig.remove('bo')
  await rig.restart()
  expect(rig.text).toContain('base64')
  await rig.remove('ana')
  await rig.restart()
  expect(rig.text).not.toContain('base64')
  await rig.put(ana)
  await rig.desk.flush()
  expect(rig.text).toContain('base64')
})

test('the portrait of a damaged record stays in the file', async () => {
  const rig = new Rig([npc('Ana', { portraitId: 'face' }), portrait])
  writeFileSync(rig.file, rig.text.replace('"speed":0', '"speed":"fast"'))
  await rig.launch()
  await rig.put(npc('Cy'))
  await rig.restart()
  expect(rig.savedNames).toEqual(['Cy'])
  expect(rig.text).toContain('base64')
})

test('the window hears of an opening for as long as it is slow, and never of a quick one', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const rig = new Rig()
  const told = () => rig.news.filter((name) => name === 'campaign:opening').length
  const launching = rig.launch()
  await vi.advanceTimersByTimeAsync(0)
  vi.advanceTimersByTime(1400)
  await launching
  expect(told()).toBe(2)
  await rig.restart()
  vi.advanceTimersByTime(1400)
  expect(told()).toBe(2)
})
