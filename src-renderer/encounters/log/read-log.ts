import { logId, type LogEntry } from '@shared/campaign/encounter'
import type { NameOf } from '@shared/encounter/narrate'
import { campaign } from '../../state/campaign'

/** A fight's entries from `first` up to, but without, `end`. */
export function entriesBetween(encounterId: string, first: number, end: number): LogEntry[] {
  return Array.from(
    { length: Math.max(0, end - first) },
    (_, at) => campaign.get('log', logId(encounterId, first + at)) ?? [],
  ).flat()
}

/** An entry keeps the names of its time, since a fighter may be renamed or removed. */
export function namerOf({ names }: Pick<LogEntry, 'names'>): NameOf {
  return (id) => names.find((known) => known.id === id)?.name ?? 'Someone'
}
