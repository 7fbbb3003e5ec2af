import type { LogEntry } from '@shared/campaign/encounter'
import type { NameOf } from '@shared/encounter/narrate'
import { campaign } from '../../state/campaign'
import { logIds } from '../../state/old-log'

/** A fight's entries from `first` up to, but without, `end`. */
export function entriesBetween(encounterId: string, first: number, end: number): LogEntry[] {
  return logIds(encounterId, first, end).flatMap((id) => campaign.get('log', id) ?? [])
}

/** An entry keeps the names of its time, since a fighter may be renamed or removed. */
export function namerOf({ names }: Pick<LogEntry, 'names'>): NameOf {
  return (id) => names.find((known) => known.id === id)?.name ?? 'Someone'
}
