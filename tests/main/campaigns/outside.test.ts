import { readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { npc, opened } from './rig'

const THEIRS = [npc('Ana'), npc('Ed')]

test.each(['open', 'closed'])(
  'S7: a file changed while %s, with no local edits, just reloads',
  async (state) => {
    const rig = await opened()
    await rig.put(npc('Cy'))
    await (state === 'open' ? rig.desk.flush() : rig.desk.close())
    rig.writeFile(THEIRS)
    await (state === 'open' ? rig.desk.flush() : rig.launch())
    expect(rig.names).toEqual(['Ana', 'Ed'])
    expect(rig.news.includes('campaign:replaced')).toBe(state === 'open')
    expect(await rig.warnings()).toMatchObject([{ kind: 'news' }])
    expect(await rig.namesInBackup('mine')).toEqual(['Ana', 'Bo', 'Cy'])
    await rig.put(npc('Flo'))
    await rig.crash()
    await rig.launch()
    expect(rig.names).toEqual(['Ana', 'Ed', 'Flo'])
  },
)

test('a record damaged from outside is named as such, and the warning goes once it is back', async () => {
  const rig = await opened()
  writeFileSync(rig.file, readFileSync(rig.file, 'utf8').replace('"name":"Bo"', '"name":"Bo",,'))
  await rig.desk.flush()
  const news = async () => (await rig.warnings()).map(({ text }) => text).join(' ')
  expect(await news()).toContain('That damaged Bo.')
  await rig.put({ ...npc('Ana'), notes: 'Owes money.' })
  expect(await news()).toContain('kept aside')
  await rig.put(npc('Bo'))
  expect(await news()).not.toContain('kept aside')
  await rig.restart()
  expect(await news()).toBe('')
})

test('the news of a reload names what it took away, and gives way to a later warning', async () => {
  const rig = await opened()
  await rig.put({ ...npc('Ana'), notes: 'Owes money.' }, npc('Cy'))
  await rig.desk.flush()
  rig.writeFile(THEIRS)
  await rig.desk.flush()
  expect(await rig.warnings()).toMatchObject([
    { text: expect.stringContaining('That removed Bo and Cy, and changed Ana.') },
  ])
  rmSync(rig.file)
  await rig.desk.flush()
  expect(await rig.warnings()).toMatchObject([{ kind: 'missing' }])
})

describe.each(['while open', 'under a leftover journal'])('S7: a conflict %s', (when) => {
  async function conflict() {
    const rig = await opened()
    await rig.put(npc('Cy'))
    if (when !== 'while open') await rig.crash()
    rig.writeFile(THEIRS)
    if (when !== 'while open') await rig.launch()
    await rig.desk.flush()
    return rig
  }

  test('keeps both versions until the GM chooses, through more edits and a restart', async () => {
    const rig = await conflict()
    await rig.put(npc('Di'))
    await rig.restart()
    expect(await rig.warnings()).toMatchObject([
      { kind: 'conflict', backupId: (await rig.backup('theirs')).id },
    ])
    expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Di'])
    expect(rig.savedNames).toEqual(['Ana', 'Ed'])
  })

  test('backs up theirs when the GM keeps mine', async () => {
    const rig = await conflict()
    await rig.call['campaign:keep']('mine')
    expect(await rig.warnings()).toEqual([])
    expect(rig.savedNames).toEqual(['Ana', 'Bo', 'Cy'])
    expect(await rig.namesInBackup('theirs')).toEqual(['Ana', 'Ed'])
  })

  test('backs up mine when the GM takes theirs', async () => {
    const rig = await conflict()
    await rig.call['campaign:keep']('theirs')
    await rig.restart()
    expect(await rig.warnings()).toEqual([])
    expect([rig.names, rig.savedNames]).toEqual([
      ['Ana', 'Ed'],
      ['Ana', 'Ed'],
    ])
    expect(await rig.namesInBackup('mine')).toEqual(['Ana', 'Bo', 'Cy'])
  })
})

test('S7: an edit made while the outside version is being read is a conflict, never lost', async () => {
  for (let turns = 0; turns < 200; turns += 25) {
    const rig = await opened()
    rig.writeFile(THEIRS)
    const flushed = rig.desk.flush()
    for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate)
    await Promise.all([rig.put(npc('Cy')), flushed])
    await rig.restart()
    expect(rig.names).toContain('Cy')
    expect(rig.savedNames).toContain('Ed')
  }
})

test('S7: a change that keeps the file’s size and date is still not overwritten', async () => {
  const rig = await opened()
  utimesSync(rig.file, 1000, 1000)
  await rig.desk.flush()
  const { size } = statSync(rig.file)
  writeFileSync(rig.file, rig.text.replace('"Bo"', '"Jo"'))
  utimesSync(rig.file, 1000, 1000)
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  expect(statSync(rig.file).size).toBe(size)
  expect(await rig.warnings()).toMatchObject([{ kind: 'conflict' }])
})

test('an older version put back from outside is taken as the GM’s wish, not replayed over', async () => {
  const rig = await opened()
  const old = rig.text
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  await rig.crash()
  writeFileSync(rig.file, old)
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo'])
})

test('S2: a file damaged while open is not overwritten, and saving resumes once it is whole', async () => {
  const rig = await opened()
  const whole = rig.text
  writeFileSync(rig.file, whole.slice(0, 500))
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  expect(await rig.warnings()).toMatchObject([
    { kind: 'unwritten', text: expect.stringContaining('cut short') },
  ])
  expect(rig.text).toBe(whole.slice(0, 500))
  writeFileSync(rig.file, whole)
  await rig.desk.flush()
  expect(await rig.warnings()).toEqual([])
  expect(rig.savedNames).toContain('Cy')
})

test('S4: a folder that goes is warned of, and saving resumes when it is back', async () => {
  const rig = await opened()
  renameSync(rig.campaigns, `${rig.campaigns}-unplugged`)
  expect(await rig.put(npc('Cy'))).toBe(true)
  await rig.desk.flush()
  expect(await rig.warnings()).toMatchObject([{ kind: 'missing' }])
  renameSync(`${rig.campaigns}-unplugged`, rig.campaigns)
  await rig.desk.flush()
  expect(await rig.warnings()).toEqual([])
  expect(rig.savedNames).toContain('Cy')
})

test('S4: a file that is gone is written again only when the GM says so', async () => {
  const rig = await opened()
  rmSync(rig.campaigns, { recursive: true })
  await rig.call['campaign:keep']('mine')
  expect(rig.savedNames).toEqual(['Ana', 'Bo'])
  expect(await rig.warnings()).toEqual([])
})

test.each([
  'Saga (Kim’s conflicted copy 2026-03-14).tarafore',
  'Saga.sync-conflict-20260314-190522-ABCDEFG.tarafore',
  'Saga (1).tarafore',
  'Saga-LAPTOP-7.tarafore',
])('S8: %s is pointed out, and merges without doubling anyone', async (name) => {
  const rig = await opened()
  rig.writeFile(THEIRS, join(rig.campaigns, name))
  rig.writeFile(THEIRS, join(rig.campaigns, 'Saga of the North.tarafore'))
  await rig.restart()
  expect(rig.names).toEqual(['Ana', 'Bo'])
  expect(await rig.warnings()).toMatchObject([{ kind: 'news', backupId: name }])
  await rig.restore(name, ['ana', 'ed'])
  expect(rig.names).toEqual(['Ana', 'Bo', 'Ed'])
})
