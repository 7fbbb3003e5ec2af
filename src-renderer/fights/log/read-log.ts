import type { LogEntry } from '@shared/campaign/encounter'
import type { NameOf } from '@shared/encounter/narrate'

/** An entry keeps the names of its time, since a fighter may be renamed or removed. */
export function namerOf({ names }: Pick<LogEntry, 'names'>): NameOf {
  return (id) => names.find((known) => known.id === id)?.name ?? 'Someone'
}
