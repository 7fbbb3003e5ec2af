import type { Backup } from '@shared/ipc/campaign-calls'

const HOUR = 3_600_000
const DAY = 24 * HOUR

export const BACKUP_LIMITS = {
  /** For each campaign. */
  bytes: 2 ** 30,
  count: 1000,
  /** Kept whatever their size. */
  newest: 3,
} as const

/** Of the backups that share a slot, only the last is kept. */
function slotOf({ id, at, reason }: Backup, now: number): string {
  const age = now - at
  if (age < (reason === 'auto' ? 4 * HOUR : 90 * DAY)) return id
  return age < 2 * DAY ? `hour ${Math.floor(at / HOUR)}` : new Date(at).toDateString()
}

/** The backup that leaves the smallest gap for its age. Never the oldest, nor one of the newest. */
function leastMissed(kept: Backup[], now: number): number {
  let least = { index: kept.length - 1, cost: Infinity }
  for (let index = BACKUP_LIMITS.newest; index < kept.length - 1; index++) {
    const [newer, , older] = kept.slice(index - 1, index + 2)
    if (!newer || !older) break
    const cost = (newer.at - older.at) / (Math.abs(now - older.at) + DAY)
    if (cost < least.cost) least = { index, cost }
  }
  return least.index
}

/** Which backups to delete, from a list with the newest first. */
export function thin(backups: Backup[], now: number): Backup[] {
  const slots = new Set<string>()
  const kept = backups.filter((backup, index) => {
    const slot = slotOf(backup, now)
    const isFirst = !slots.has(slot)
    slots.add(slot)
    return isFirst || index < BACKUP_LIMITS.newest
  })
  let bytes = kept.reduce((sum, backup) => sum + backup.bytes, 0)
  while (
    kept.length > BACKUP_LIMITS.newest &&
    (bytes > BACKUP_LIMITS.bytes || kept.length > BACKUP_LIMITS.count)
  )
    bytes -= kept.splice(leastMissed(kept, now), 1)[0]?.bytes ?? 0
  const keep = new Set(kept)
  return backups.filter((backup) => !keep.has(backup))
}
