import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { npc, opened, Rig } from './rig'

/** The files are real; only the system's refusals are staged, as no test can fill a disk or take a Windows lock. */
const faults = vi.hoisted(() => ({
  writes: null as { under: string; code: string } | null,
  renames: [] as (() => void)[],
}))
const fail = (code: string) => {
  throw Object.assign(new Error(code), { code })
}

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  return {
    ...real,
    async open(path: string, flags: string) {
      const file = await real.open(path, flags)
      const writeFile = file.writeFile.bind(file)
      file.writeFile = async (data: string | Buffer) => {
        if (!faults.writes || !path.startsWith(faults.writes.under)) return writeFile(data)
        const { code } = faults.writes
        await writeFile(data.slice(0, data.length / 2))
        fail(code)
      }
      return file
    },
    async rename(from: string, to: string) {
      if (to.endsWith('Saga.tarafore')) faults.renames.shift()?.()
      return real.rename(from, to)
    },
  }
})

afterEach(() => void Object.assign(faults, { writes: null, renames: [] }))

test.each([
  ['ENOSPC', 'disk is full'],
  ['EROFS', 'read-only'],
  ['EACCES', 'read-only'],
])(
  'S4: %s in the campaign’s folder is warned of, harms nothing, and the GM can save elsewhere',
  async (code, cause) => {
    const rig = await opened()
    const good = rig.text
    faults.writes = { under: rig.campaigns, code }
    expect(await rig.put(npc('Cy'))).toBe(true)
    await rig.desk.flush()
    await rig.desk.flush()
    expect(await rig.warnings()).toMatchObject([{ kind: 'unwritten', text: expect.stringContaining(cause) }])
    expect(readdirSync(rig.campaigns)).toEqual(['Saga.tarafore'])

    rig.picked = join(rig.folder, 'Stick.tarafore')
    const moved = rig.call['campaign:move'](null)
    await new Promise((resolve) => setTimeout(resolve, 2))
    await Promise.all([rig.put(npc('Di')), moved])
    expect(await rig.restart()).toMatchObject({ campaign: { path: rig.picked, status: { warnings: [] } } })
    expect(readFileSync(rig.picked, 'utf8')).toMatch(/"Cy"[^]*"Di"/)
    expect(rig.text).toBe(good)
  },
)

test('S4: on a full disk nothing is called saved, the campaign stays open, and all is saved once there is room', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  faults.writes = { under: rig.folder, code: 'ENOSPC' }
  expect(await rig.put(npc('Di'))).toBe(false)
  expect((await rig.view()).campaign!.status.safe).toBe(false)
  await expect(rig.call['campaign:close'](null)).rejects.toThrow('not saved')
  expect(rig.savedNames).toEqual(['Ana', 'Bo'])

  faults.writes = null
  expect(await rig.put(npc('Ed'))).toBe(true)
  await rig.crash()
  await rig.launch()
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Di', 'Ed'])
})

test('S10: with only the app’s own disk full, the file is still saved, and a warning lasts until there is room', async () => {
  const rig = new Rig()
  faults.writes = { under: rig.data, code: 'ENOSPC' }
  await rig.launch()
  expect(await rig.put(npc('Cy'))).toBe(false)
  await rig.desk.flush()
  await rig.desk.flush()
  expect((await rig.view()).campaign!.status).toMatchObject({
    safe: true,
    warnings: [{ kind: 'unprotected' }],
  })
  expect(rig.savedNames).toContain('Cy')

  faults.writes = null
  await rig.desk.flush()
  expect(await rig.warnings()).toEqual([])
  await rig.crash()
  rmSync(rig.file)
  expect((await rig.launch()).failure!.ways[0]).toMatchObject({ characters: 3 })
})

test('S10: what was saved while the app’s own disk was full is not news at the next launch', async () => {
  const rig = await opened()
  await rig.put(npc('Cy'))
  faults.writes = { under: rig.data, code: 'ENOSPC' }
  await rig.put(npc('Cy', { notes: 'Later' }), npc('Di'))
  await rig.desk.flush()
  expect(await rig.warnings()).toMatchObject([{ kind: 'unprotected' }])
  await rig.desk.close()
  faults.writes = null
  await rig.launch()
  expect([await rig.warnings(), await rig.call['campaign:merges'](null)]).toEqual([[], '[]'])
  expect(rig.names).toEqual(['Ana', 'Bo', 'Cy', 'Di'])
})

test('S5: an older file that cannot be backed up is not migrated', async () => {
  const rig = new Rig()
  writeFileSync(rig.file, readFileSync('tests/fixtures/format/v1.tarafore'))
  faults.writes = { under: rig.data, code: 'ENOSPC' }
  expect((await rig.launch()).failure!.message).toContain('could not be backed up')
})

test('S6: a file locked for the first two attempts is saved on the third', async () => {
  const rig = await opened()
  faults.renames = [() => fail('EBUSY'), () => fail('EPERM')]
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  expect(faults.renames).toEqual([])
  expect(rig.savedNames).toContain('Cy')
  expect(rig.news).toEqual([])
})

test('S7: what a sync tool writes while it holds the lock is not overwritten', async () => {
  const rig = await opened()
  faults.renames = [
    () => {
      writeFileSync(rig.file, rig.text.replace('"Bo"', '"Bob"'))
      fail('EBUSY')
    },
  ]
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  expect(rig.text).toContain('"Bob"')
  expect(rig.savedNames).toContain('Cy')
})
