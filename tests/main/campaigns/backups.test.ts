import { newEncounter } from '@shared/campaign/encounter'
import type { CampaignRecord } from '@shared/campaign/records'
import type { Backup } from '@shared/ipc/campaign-calls'
import { afterEach, expect, test, vi } from 'vitest'
import { BACKUP_LIMITS, thin } from '../../../src-main/campaigns/thinning'
import { log, npc, opened } from './rig'

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

afterEach(() => void vi.useRealTimers())

test('S3: an NPC made and deleted between two backups can be restored after 200 edits and a restart', async () => {
  const rig = await opened()
  const guard = npc('Guard', { notes: 'Owes Bo money.' })
  await rig.put(guard)
  await rig.remove('guard')
  for (let edit = 0; edit < 200; edit++) await rig.put(npc(`Extra ${edit}`))
  await rig.restart()
  const { id } = await rig.backup('deletion')
  expect(await rig.call['backups:compare'](id)).toContainEqual(
    expect.objectContaining({ name: 'Guard', since: 'deleted' }),
  )
  await rig.restore(id, ['guard'])
  expect(rig.desk.campaign()!.get('character', 'guard')).toEqual(guard)
  expect(rig.names).toHaveLength(203)
})

test('a comparison says what differs, and restoring everything is backed up first', async () => {
  const rig = await opened()
  await rig.put(npc('Ana', { notes: 'Left-handed' }), npc('Cy'))
  await rig.remove('bo')
  const { id } = await rig.backup('opened')
  expect(await rig.call['backups:compare'](id)).toMatchObject([
    { name: 'Ana', since: 'changed', details: [{ field: 'notes', before: 'none', now: 'Left-handed' }] },
    { name: 'Bo', since: 'deleted' },
    { name: 'Cy', since: 'added' },
  ])
  await rig.restore(id, null)
  expect(await rig.call['backups:compare'](id)).toEqual([])
  expect(await rig.namesInBackup('restore')).toEqual(['Ana', 'Cy'])
})

test('a comparison tells what a restore would do to a history, even where the sheet is the same', async () => {
  const line = (id: string): CampaignRecord => ({
    kind: 'history',
    id,
    characterId: 'ana',
    at: 0,
    about: 'other',
    text: id,
  })
  const rig = await opened([npc('Ana'), npc('Bo'), line('old')])
  await rig.put(line('new'), line('newer'))
  await rig.remove('old')
  const { id } = await rig.backup('opened')
  expect(await rig.call['backups:compare'](id)).toMatchObject([
    { name: 'Ana', since: 'changed', details: [], history: { restored: 1, removed: 2 } },
  ])
  await rig.restore(id, ['ana'])
  expect(await rig.call['backups:compare'](id)).toEqual([])
})

test('a comparison names what differs as the sheet does', async () => {
  const rig = await opened()
  const ana = npc('Ana')
  await rig.put({ ...ana, traits: { ...ana.traits, Prowess: { score: 14, specialties: [] } } })
  const { id } = await rig.backup('opened')
  expect(await rig.call['backups:compare'](id)).toMatchObject([
    { details: [{ field: 'scores › Prowess', before: '10', now: '14' }] },
  ])
})

test('a record is restored with its own log, history and portrait, and no other’s', async () => {
  const scar: CampaignRecord = {
    kind: 'history',
    id: 'scar',
    characterId: 'ana',
    at: 0,
    about: 'wound',
    text: 'A scar',
  }
  const rig = await opened([
    npc('Ana', { portraitId: 'face' }),
    { kind: 'portrait', id: 'face', dataUrl: 'data:image/png;base64,AAAA' },
    scar,
    newEncounter('ford', { logLength: 1 }),
    log('ford', 0),
  ])
  await rig.remove('ana', 'face', 'scar')
  await rig.put(newEncounter('ford', { logLength: 2 }), log('ford', 1), log('inn', 0))
  await rig.restore((await rig.backup('opened')).id, ['ana', 'ford'])
  const campaign = rig.desk.campaign()!
  expect(campaign.all('log').map(({ id }) => id)).toEqual(['ford/0', 'inn/0'])
  expect(campaign.all('history')).toEqual([scar])
  expect(campaign.all('portrait')).toHaveLength(1)
})

test('a backup is made after ten minutes of changes, before an import, and after a crash', async () => {
  const rig = await opened()
  vi.useFakeTimers({ toFake: ['Date'] })
  await rig.put(npc('Cy'))
  await rig.desk.flush()
  expect(await rig.backup('auto')).toBeUndefined()
  vi.setSystemTime(Date.now() + 11 * MINUTE)
  await rig.desk.flush()
  expect(await rig.namesInBackup('auto')).toContain('Cy')

  await rig.put(npc('Di'))
  await rig.call['backups:make']('import')
  expect(await rig.namesInBackup('import')).toContain('Di')

  await rig.put(npc('Ed'))
  await rig.crash()
  vi.setSystemTime(Date.now() + MINUTE)
  await rig.launch()
  expect(await rig.namesInBackup('auto')).toContain('Ed')
})

/** Plays an evening a week, thinning after every backup as the app does. */
function playFor(weeks: number, bytes: number) {
  let kept: Backup[] = []
  const lastOfEvenings: number[] = []
  for (let week = 0; week < weeks; week++) {
    for (let tick = 0; tick < 18; tick++) {
      const at = new Date(2026, 0, 1 + 7 * week, 19, 10 * tick).getTime()
      kept.unshift({ id: String(at), at, reason: 'auto', bytes })
      const dropped = thin(kept, at)
      kept = kept.filter((backup) => !dropped.includes(backup))
    }
    lastOfEvenings.unshift(kept[0]!.at)
  }
  return { times: kept.map(({ at }) => at), lastOfEvenings }
}

test('thinning keeps all of tonight and the end of every earlier day', () => {
  const { times, lastOfEvenings } = playFor(150, 2 ** 20)
  expect(times.slice(18)).toEqual(lastOfEvenings.slice(1))
})

test('past the size limit, backups thin out with age but still reach back to the start', () => {
  const bytes = 50 * 2 ** 20
  const { times, lastOfEvenings } = playFor(150, bytes)
  expect(times.length * bytes).toBeLessThanOrEqual(BACKUP_LIMITS.bytes)
  expect(times.at(-1)).toBe(lastOfEvenings.at(-1))
  const ages = times.map((at) => (times[0]! - at) / DAY)
  for (const [from, to] of [
    [0, 1],
    [1, 30],
    [30, 180],
    [180, 700],
  ] as const)
    expect(
      ages.some((age) => age > from && age <= to),
      `${from} to ${to} days old`,
    ).toBe(true)
})

test('the newest backups are kept whatever their size', () => {
  expect(playFor(2, BACKUP_LIMITS.bytes).times).toHaveLength(BACKUP_LIMITS.newest)
})
