import { readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { partyOf, settingsOf } from '@shared/campaign/lookups'
import { newNote } from '@shared/campaign/note'
import type { CampaignRecord } from '@shared/campaign/records'
import type { Backup } from '@shared/ipc/campaign-calls'
import { expect, test } from 'vitest'
import { BACKUP_LIMITS, thin } from '../../../src-main/campaigns/thinning'
import { answer, edit, exchange, linesOf } from './computers'
import { npc, opened, type Rig } from './rig'

const note = (id: string) => newNote(id, { name: id })
const setParty = (rig: Rig, party: string[] | null) => rig.put({ ...settingsOf(rig.desk.campaign()!), party })
const partyIn = (rig: Rig) => partyOf(rig.desk.campaign()!).map(({ name }) => name)

test('S9: at the cap, the only copy of an edit that a sync overwrote outlasts later backups', async () => {
  const rig = await opened()
  const folder = join(rig.home, 'backups')
  // Sparse files: a week apart, and together a byte short of the allowance.
  for (let week = 1; week <= 8; week++) {
    const time = new Date(Date.now() - week * 7 * 86_400_000).toISOString().replaceAll(':', '.')
    const path = join(folder, `${time} auto 00000000.tarafore`)
    writeFileSync(path, '')
    truncateSync(path, BACKUP_LIMITS.bytes / 8 - 1)
  }
  await rig.put(npc('Ana', { notes: 'Knows the password' }))
  await rig.desk.flush()
  rig.writeFile([npc('Ana'), npc('Bo', { notes: 'From the laptop' })])
  await rig.desk.flush()
  const { id } = await rig.backup('mine')

  for (const name of ['one', 'two', 'three', 'four']) {
    await rig.put(note(name))
    await rig.remove(name)
    // Each new backup is as large as the old ones, so that each pushes one out.
    truncateSync(join(folder, (await rig.backup('deletion')).id), BACKUP_LIMITS.bytes / 8)
  }
  await rig.call['backups:make']('asked')
  expect(readdirSync(folder).filter((name) => name.includes(' 00000000')).length).toBeLessThan(6)
  await rig.restore(id, ['ana'])
  expect(rig.desk.campaign()!.get('character', 'ana')!.notes).toBe('Knows the password')
  await expect(rig.call['backups:compare'](id.replace('mine', 'auto'))).rejects.toThrow('no longer there')
})

test('at the cap, timed backups and those made before a deletion cannot crowd each other out', () => {
  const run = (first: Backup['reason'], then: Backup['reason']) => {
    let kept: Backup[] = []
    for (let minute = 0; minute < 100; minute++) {
      const at = minute * 60_000
      kept.unshift({ id: String(at), at, reason: minute < 4 ? first : then, bytes: BACKUP_LIMITS.bytes / 10 })
      const dropped = thin(kept, at)
      kept = kept.filter((backup) => !dropped.includes(backup))
    }
    return [first, then].map((wanted) => kept.filter(({ reason }) => reason === wanted).length)
  }
  expect(run('deletion', 'auto')).toEqual([4, 6])
  expect(run('auto', 'deletion')).toEqual([4, 6])
  expect(run('theirs', 'auto')).toEqual([4, 10])
})

test.each([[['bo']], [null]])(
  'S12: a deleted NPC comes back with her newest line, into the party (%j)',
  async (party) => {
    const line: CampaignRecord = {
      kind: 'history',
      id: 'oath',
      characterId: 'ana',
      at: 0,
      about: 'other',
      text: 'An oath',
    }
    const rig = await opened([npc('Ana'), npc('Bo', { role: 'player' })])
    await setParty(rig, ['ana', 'bo'])
    await rig.call['backups:make']('asked')
    await rig.put(line)
    await rig.remove('ana', 'oath')
    await setParty(rig, party)
    const { id } = await rig.backup('deletion')
    expect(await rig.call['backups:compare'](id)).toMatchObject([
      { details: [{ field: 'party', before: 'Ana, Bo', now: party ? 'Bo' : 'every player character' }] },
      { name: 'Ana', since: 'deleted', history: { restored: 1 }, rejoinsParty: true },
    ])
    await rig.restore(id, ['ana'])
    expect(rig.desk.campaign()!.all('history')).toEqual([line])
    expect(partyIn(rig)).toEqual(['Bo', 'Ana'])
  },
)

test('a place in the party is backed up before its holder is deleted, and leaving the party is not undone', async () => {
  const rig = await opened()
  await setParty(rig, ['ana', 'bo'])
  await rig.remove('ana')
  await setParty(rig, [])
  await rig.restore((await rig.backup('deletion')).id, ['ana', 'bo'])
  expect(partyIn(rig)).toEqual(['Ana'])
})

test('of backups asked for in quick succession, those passed over are not read', async () => {
  const rig = await opened()
  for (const name of ['Cy', 'Di', 'Ed', 'Flo']) {
    await rig.put(npc(name))
    await rig.call['backups:make']('asked')
  }
  const backups = await rig.call['backups:list'](null)
  const answers = await Promise.allSettled(backups.map(async ({ id }) => rig.call['backups:compare'](id)))
  expect(answers.map(({ status }) => status)).toEqual([...Array(4).fill('rejected'), 'fulfilled'])
})

test('S9: daily syncing leaves only backups that can be thinned, and a clashing edit needs none of them', async () => {
  const [a, b] = [await opened(), await opened()]
  for (const day of [1, 2, 3]) {
    await edit(a, 'ana', { speed: day })
    await edit(b, 'bo', { speed: day })
    await exchange(a, b)
  }
  await edit(a, 'ana', { notes: 'Desktop' })
  await edit(b, 'ana', { notes: 'Laptop' })
  await exchange(a, b)
  for (const rig of [a, b]) {
    const backups = await rig.call['backups:list'](null)
    const huge = backups.map((backup) => ({ ...backup, bytes: BACKUP_LIMITS.bytes }))
    expect(huge.length - thin(huge, Date.now()).length).toBe(BACKUP_LIMITS.newest)
    rmSync(join(rig.home, 'backups'), { recursive: true })
  }
  await answer(a, 'other')
  expect([a, b].map((rig) => linesOf(rig).get('character', 'ana')!.notes).sort()).toEqual([
    'Desktop',
    'Laptop',
  ])
})
