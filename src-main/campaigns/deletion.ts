import { KINDS, ownerOf } from '@shared/campaign/kinds'
import { settingsOf } from '@shared/campaign/lookups'
import { recordIn, type RecordLines } from './record-lines'

/**
 * Whether removing these records would lose something that no backup could bring back with them: a named
 * record, a line of its history or log, or its place in the party. `edited` holds the ids put since the last backup.
 */
export function wouldLose(lines: RecordLines, removed: string[], edited: ReadonlySet<string>): boolean {
  const going = new Set(removed)
  if (edited.has('settings') && settingsOf(lines).party?.some((id) => going.has(id))) return true
  return removed.some((id) => {
    const entry = edited.has(id) ? lines.byId.get(id) : undefined
    if (!entry || !KINDS[entry.kind].undoable) return false
    const record = recordIn(entry)
    return ('name' in record && record.name !== '') || going.has(ownerOf(record) ?? '')
  })
}
