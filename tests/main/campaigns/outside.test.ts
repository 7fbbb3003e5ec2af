import { readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { edit, questionsOf } from './computers'
import { npc, opened, type Rig } from './rig'

const THEIRS = [npc('Ana'), npc('Ed')]

describe.each(['while open', 'while closed', 'under a leftover journal'])('S7: a file changed %s', (when) => {
  async function changed(change: (rig: Rig) => void) {
    const rig = await opened()
    await edit(rig, 'ana', { notes: 'Owes money.' })
    await rig.desk.flush()
    await rig.put(npc('Cy'))
    if (when === 'while closed') await rig.desk.close()
    if (when === 'under a leftover journal') await rig.crash()
    change(rig)
    if (when !== 'while open') await rig.launch()
    await rig.desk.flush()
    expect(rig.news.includes('campaign:replaced')).toBe(when === 'while open')
    expect(await rig.namesInBackup('mine')).toEqual(['Ana', 'Bo', 'Cy'])
    return rig
  }

  test('by hand is merged, and the news names what came in', async () => {
    const rig = await changed(({ file, text }) => writeFileSync(file, text.replace('"Bo"', '"Bob"')))
    expect(await rig.warnings()).toMatchObject([
      { kind: 'news', text: expect.stringMatching(/Changed Bob\.$/) },
    ])
    await rig.put(npc('Flo'))
    await rig.crash()
    await rig.launch()
    expect(rig.names).toEqual(['Ana', 'Bob', 'Cy', 'Flo'])
    expect(questionsOf(rig)).toEqual([])
  })

  test('into one with no lineage loses nothing of either', async () => {
    const rig = await changed((each) => each.writeFile(THEIRS))
    expect(rig.savedNames).toEqual(['Ana', 'Bo', 'Cy', 'Ed'])
    expect(questionsOf(rig)).toMatchObject([
      { kept: { records: [{ notes: 'Owes money.' }] }, other: { records: [{ notes: '' }] } },
    ])
    expect(await rig.namesInBackup('theirs')).toEqual(['Ana', 'Ed'])
  })
})

test('a record damaged from outside is not taken for deleted', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  writeFileSync(rig.file, readFileSync(rig.file, 'utf8').replace('"name":"Bo"', '"name":"Bo",,'))
  await rig.desk.flush()
  const news = async () => (await rig.warnings()).map(({ text }) => text).join(' ')
  expect(await news()).toMatch(/“Bo”.*kept aside.*The last sound version is in use/)
  expect(rig.savedNames).toEqual(['Ana', 'Bo', 'Cy'])
  await rig.put({ ...npc('Ana'), notes: 'Owes money.' })
  expect(await news()).toContain('kept aside')
  await rig.put(npc('Bo'))
  expect(await news()).not.toContain('kept aside')
  await rig.restart()
  expect(await news()).toBe('')
})

test('S7: an edit made while the outside version is being read is never lost', async () => {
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
  expect(statSync(rig.file).size).toBe(size)
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  expect(rig.text).toMatch(/"Jo"/)
  expect(rig.savedNames).toContain('Cy')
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
  await rig.call['campaign:overwrite'](null)
  expect(rig.savedNames).toEqual(['Ana', 'Bo'])
  expect(await rig.warnings()).toEqual([])
})

test.each([
  'Saga (Kim’s conflicted copy 2026-03-14).tarafore',
  'Saga.sync-conflict-20260314-190522-ABCDEFG.tarafore',
  'Saga (1).tarafore',
  'Saga-LAPTOP-7.tarafore',
])('S8: %s with no lineage is pointed out, and taking from it doubles nobody', async (name) => {
  const rig = await opened()
  rig.writeFile(THEIRS, join(rig.campaigns, name))
  rig.writeFile(THEIRS, join(rig.campaigns, 'Saga of the North.tarafore'))
  await rig.restart()
  expect(rig.names).toEqual(['Ana', 'Bo'])
  expect(await rig.warnings()).toMatchObject([{ kind: 'news', backupId: name }])
  await rig.restore(name, ['ana', 'ed'])
  expect(rig.names).toEqual(['Ana', 'Bo', 'Ed'])
})

test.each([
  ['its id is spoilt', (text: string) => text.replace('"id":"bo"', '"id":bo"')],
  ['it runs into the line before', (text: string) => text.replace(/,?\n,?(?=.*"id":"bo")/, '')],
])('nor is a record taken for deleted where %s', async (_, damage) => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  writeFileSync(rig.file, damage(rig.text))
  await rig.desk.flush()
  expect((await rig.warnings()).map(({ text }) => text).join(' ')).toContain('kept aside')
  expect(rig.savedNames).toEqual(['Ana', 'Bo', 'Cy'])
})
