import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { npc, opened, type Rig } from './rig'

async function backedUp() {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.call['backups:make']('asked')
  await rig.desk.flush()
  return rig
}

function move(rig: Rig, name: string) {
  const path = join(rig.campaigns, name)
  mkdirSync(dirname(path), { recursive: true })
  renameSync(rig.file, path)
  return path
}

test.each(['Epic.tarafore', 'old/Saga.tarafore'])('S11: backups follow a closed file to %s', async (name) => {
  const rig = await backedUp()
  const { key } = (await rig.view()).campaign!
  await rig.desk.close()
  const path = move(rig, name)
  const { campaign, recent } = await rig.launch(path)
  expect(campaign).toMatchObject({ key, path, status: { warnings: [] } })
  expect(recent.map((each) => each.path)).toEqual([path])
  expect(await rig.backup('asked')).toBeDefined()

  await rig.call['campaign:new']({ name: 'Saga', elsewhere: false })
  expect(await rig.backup('asked')).toBeUndefined()
})

test('S11: a file that was never edited is followed too, with an edit that a crash kept from it', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  await rig.crash()
  await rig.launch(move(rig, 'Epic.tarafore'))
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy'])
})

test('S11: an open file that is renamed is followed at once', async () => {
  const rig = await backedUp()
  const path = move(rig, 'Epic.tarafore')
  await rig.put(npc('Di'))
  await rig.desk.flush()
  expect(readFileSync(path, 'utf8')).toContain('"Di"')
  expect(existsSync(rig.file)).toBe(false)
  expect((await rig.restart()).campaign).toMatchObject({ path, status: { warnings: [] } })
  expect(await rig.backup('asked')).toBeDefined()
})

test('S11: an open file that is moved away gets the edits made meanwhile once the GM opens it', async () => {
  const rig = await backedUp()
  rig.picked = move(rig, 'old/Saga.tarafore')
  await rig.put(npc('Di'))
  await rig.desk.flush()
  expect(await rig.warnings()).toMatchObject([{ kind: 'missing' }])
  await rig.call['campaign:pick'](null)
  expect(readFileSync(rig.picked, 'utf8')).toContain('"Di"')
  expect(await rig.warnings()).toEqual([])
  expect(await rig.backup('asked')).toBeDefined()
})

test('S11: a copy gets backups of its own, and keeps them when it takes the original’s name', async () => {
  const rig = await backedUp()
  await rig.desk.close()
  const copy = join(rig.campaigns, 'Epic.tarafore')
  copyFileSync(rig.file, copy)
  const { key } = (await rig.launch(copy)).campaign!
  expect(await rig.backup('asked')).toBeUndefined()
  await rig.remove('cy')
  await rig.desk.close()
  rmSync(rig.file)
  renameSync(copy, rig.file)
  expect((await rig.launch()).campaign).toMatchObject({ key, status: { warnings: [] } })
})
