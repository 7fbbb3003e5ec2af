import { isListed, KINDS, mentionOf, ownerOf } from '@shared/campaign/kinds'
import { asShown } from '@shared/comparison/as-shown'
import { changedFields, otherChangedParts } from '@shared/comparison/changed-fields'
import type { Difference } from '@shared/ipc/campaign-calls'
import { firstFew } from '@shared/numbers'
import { portraitsUsedBy } from './portraits'
import { lineIn, recordIn, type Filed, type RecordLines } from './record-lines'
import { idSetAside } from './set-aside'

/** The records of `one` that `other` lacks or has in another form. */
const unlike = (one: RecordLines, other: RecordLines): Filed[] =>
  [...one.byId.values()].filter(({ id, utf8 }) => !other.byId.get(id)?.utf8.equals(utf8))

const onlyIn = (one: RecordLines, other: RecordLines): Filed[] =>
  [...one.byId.values()].filter(({ id }) => !other.byId.has(id))

type HistoryChange = NonNullable<Difference['history']>

/** What restoring each character would do to their history, by their id. */
function historyChanges(differing: Filed[], backup: RecordLines): Map<string | null, HistoryChange> {
  const changes = new Map<string | null, HistoryChange>()
  for (const entry of differing.filter(({ kind }) => kind === 'history')) {
    const owner = ownerOf(recordIn(entry))
    const change = changes.get(owner) ?? { restored: 0, removed: 0 }
    change[backup.byId.has(entry.id) ? 'restored' : 'removed']++
    changes.set(owner, change)
  }
  return changes
}

export function compare(backup: RecordLines, now: RecordLines): Difference[] {
  const differing = [...unlike(backup, now), ...onlyIn(now, backup)]
  const histories = historyChanges(differing, backup)
  const listed = new Set([
    ...differing.filter(({ kind }) => isListed(kind)),
    ...[...backup.byId.values()].filter(({ id }) => histories.has(id)),
  ])
  return [...listed].map((entry) => {
    const { id, kind } = entry
    const [before, after] = [backup.byId.get(id), now.byId.get(id)]
    const record = recordIn(entry)
    const name = 'name' in record ? record.name : ''
    if (!before || !after) return { id, kind, name, since: before ? 'deleted' : 'added', details: [] }
    const versions = [asShown(recordIn(before)), asShown(recordIn(after))] as const
    return {
      id,
      kind,
      name,
      since: 'changed',
      details: changedFields(...versions),
      others: otherChangedParts(...versions),
      history: histories.get(id),
    }
  })
}

const MOST_NAMED = 3

/** What a version from outside took away, in a sentence; empty where it only added. */
export function lossesTo(mine: RecordLines, theirs: RecordLines): string {
  const differing = unlike(mine, theirs).filter(({ kind }) => isListed(kind))
  const named = (verb: string, entries: Filed[]): string | false => {
    const names = entries.map((entry, index) => (index < MOST_NAMED ? mentionOf(recordIn(entry)) : ''))
    return names.length > 0 && `${verb} ${firstFew(names, MOST_NAMED)}`
  }
  const gone = differing.filter(({ id }) => !theirs.byId.has(id))
  const damaged = new Set(theirs.setAside.map(idSetAside))
  const parts = [
    named(
      'damaged',
      gone.filter(({ id }) => damaged.has(id)),
    ),
    named(
      'removed',
      gone.filter(({ id }) => !damaged.has(id)),
    ),
    named(
      'changed',
      differing.filter(({ id }) => theirs.byId.has(id)),
    ),
  ].filter(Boolean)
  return parts.length > 0 ? `That ${parts.join(', and ')}.` : ''
}

/** The change, as JSON, that makes these records (or with null, all) as they are in the backup. */
export function restoring(backup: RecordLines, now: RecordLines, ids: string[] | null): string {
  const chosen = new Set(ids)
  const isChosen = (entry: Filed): boolean => {
    if (!KINDS[entry.kind].undoable) return false
    if (ids === null || chosen.has(entry.id)) return true
    const owner = KINDS[entry.kind].owner && ownerOf(recordIn(entry))
    return owner !== null && chosen.has(owner)
  }
  const put = unlike(backup, now).filter(isChosen)
  const portraits = [...portraitsUsedBy(put.map(lineIn))].flatMap((id) =>
    now.byId.has(id) ? [] : (backup.byId.get(id) ?? []),
  )
  const remove = [
    ...onlyIn(now, backup).filter((entry) => !KINDS[entry.kind].outlastsRestore && isChosen(entry)),
    ...put.filter(({ id, kind }) => (now.byId.get(id)?.kind ?? kind) !== kind),
  ]
  const lines = [...new Set([...portraits, ...put])].map(lineIn)
  return `{"put":[${lines.join(',')}],"remove":${JSON.stringify(remove.map(({ id }) => id))}}`
}
