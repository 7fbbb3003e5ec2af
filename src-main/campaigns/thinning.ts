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

/**
 * A `routine` backup is much like its neighbours. An `occasion` holds what was about to be replaced or deleted.
 * An `irreplaceable` one may have an edit that the GM never saw go, so it is never thinned, and is outside the limits.
 */
const WORTH: Record<Backup['reason'], 'routine' | 'occasion' | 'irreplaceable'> = {
  auto: 'routine',
  opened: 'routine',
  asked: 'occasion',
  deletion: 'occasion',
  import: 'occasion',
  restore: 'occasion',
  merge: 'occasion',
  migration: 'irreplaceable',
  mine: 'irreplaceable',
  theirs: 'irreplaceable',
  'last-saved': 'irreplaceable',
  copy: 'irreplaceable',
}

/** Of the backups that share a slot, only the last is kept. */
function slotOf({ id, at, reason }: Backup, now: number): string {
  const age = now - at
  if (age < (WORTH[reason] === 'routine' ? 4 * HOUR : 90 * DAY)) return id
  return age < 2 * DAY ? `hour ${Math.floor(at / HOUR)}` : new Date(at).toDateString()
}

/** The part of the allowance that these take. Over 1, they pass a limit. */
const shareOf = (backups: Backup[]): number =>
  Math.max(
    backups.reduce((sum, { bytes }) => sum + bytes, 0) / BACKUP_LIMITS.bytes,
    backups.length / BACKUP_LIMITS.count,
  )

/** The backup that leaves the smallest gap for its age. The oldest goes last. */
function leastMissed(backups: Backup[], spared: Backup[], now: number): Backup | undefined {
  let least: { backup?: Backup; cost: number } = { cost: Infinity }
  for (const [index, backup] of backups.entries()) {
    const [newer, older] = [backups[index - 1], backups[index + 1]]
    const cost = older ? ((newer?.at ?? now) - older.at) / (Math.abs(now - older.at) + DAY) : Number.MAX_VALUE
    if (cost < least.cost && !spared.includes(backup)) least = { backup, cost }
  }
  return least.backup
}

/** Which backups to delete, from a list with the newest first. */
export function thin(backups: Backup[], now: number): Backup[] {
  const thinnable = backups.filter(({ reason }) => WORTH[reason] !== 'irreplaceable')
  const newest = thinnable.slice(0, BACKUP_LIMITS.newest)
  const slots = new Set<string>()
  let kept = thinnable.filter((backup) => {
    const slot = slotOf(backup, now)
    const isFirst = !slots.has(slot)
    slots.add(slot)
    return isFirst || newest.includes(backup)
  })
  while (shareOf(kept) > 1) {
    // The kind that takes more room gives way, so that neither can crowd the other out.
    const [dropped] = (['routine', 'occasion'] as const)
      .map((worth) => kept.filter(({ reason }) => WORTH[reason] === worth))
      .sort((one, other) => shareOf(other) - shareOf(one))
      .flatMap((kind) => leastMissed(kind, newest, now) ?? [])
    if (!dropped) break
    kept = kept.filter((backup) => backup !== dropped)
  }
  const keep = new Set(kept)
  return thinnable.filter((backup) => !keep.has(backup))
}
