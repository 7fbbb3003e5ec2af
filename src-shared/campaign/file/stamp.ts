import { z } from 'zod'

/**
 * A version vector: for each writer, the time of its latest edit that is included. A writer is one opening of the
 * campaign on one computer, so no restored or cloned data folder can use a time twice. An edit that has no writer, such
 * as one by hand, is named by a hash and has the time 1.
 */
export const stampSchema = z.record(z.string().regex(/^[0-9a-f]{16}$/), z.int().min(1))
export type Stamp = Readonly<z.infer<typeof stampSchema>>

export const NAME_LENGTH = 16

export const stampNamed = (hash: string): Stamp => ({ [hash.slice(0, NAME_LENGTH)]: 1 })

/** Whether `whole` includes every edit that `part` does. */
export function covers(whole: Stamp, part: Stamp): boolean {
  for (const writer in part) if ((whole[writer] ?? 0) < (part[writer] ?? 0)) return false
  return true
}

export const isSameStamp = (a: Stamp, b: Stamp): boolean => a === b || (covers(a, b) && covers(b, a))

/** The edits that any of them includes. */
export function joined(stamps: Iterable<Stamp>): Stamp {
  const all: Record<string, number> = {}
  for (const stamp of stamps)
    for (const [writer, time] of Object.entries(stamp)) all[writer] = Math.max(all[writer] ?? 0, time)
  return all
}

/** The edits that both include. */
export function common(a: Stamp, b: Stamp): Stamp {
  const shared = Object.entries(a).filter(([writer]) => writer in b)
  return Object.fromEntries(shared.map(([writer, time]) => [writer, Math.min(time, b[writer] ?? 0)]))
}

export function latestTime(stamp: Stamp): number | null {
  const time = Object.values(stamp).reduce((a, b) => Math.max(a, b), 1)
  return time > 1 ? time : null
}

/** The same for equal stamps, whatever the order of their writers. */
export const stampText = (stamp: Stamp): string =>
  Object.entries(stamp)
    .map(([writer, time]) => `${writer}.${time}`)
    .sort()
    .join(' ')
