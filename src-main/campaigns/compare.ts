import { isListed, KINDS, ownerOf } from '@shared/campaign/kinds'
import { lineOf } from '@shared/campaign/file/format'
import { partyOf, settingsOf } from '@shared/campaign/lookups'
import type { Kind } from '@shared/campaign/records'
import { asShown } from '@shared/comparison/as-shown'
import { changedFields, otherChangedParts } from '@shared/comparison/changed-fields'
import type { Difference } from '@shared/ipc/campaign-calls'
import { picturesUsedBy } from '@shared/pictures/uses'
import { portraitsUsedBy } from './portraits'
import { lineIn, recordIn, type Filed, type RecordLines } from './record-lines'

/** The records of `one` that `other` lacks or has in another form. */
const unlike = (one: RecordLines, other: RecordLines): Filed[] =>
  [...one.byId.values()].filter(({ id, utf8 }) => !other.byId.get(id)?.utf8.equals(utf8))

const onlyIn = (one: RecordLines, other: RecordLines): Filed[] =>
  [...one.byId.values()].filter(({ id }) => !other.byId.has(id))

type OwnedChange = NonNullable<Difference['history']>

/** What restoring each record would do to those of this kind that it owns, by its id. */
function ownedChanges(owned: Kind, differing: Filed[], backup: RecordLines): Map<string | null, OwnedChange> {
  const changes = new Map<string | null, OwnedChange>()
  for (const entry of differing.filter(({ kind }) => kind === owned)) {
    const owner = ownerOf(recordIn(entry))
    const change = changes.get(owner) ?? { restored: 0, removed: 0 }
    change[backup.byId.has(entry.id) ? 'restored' : 'removed']++
    changes.set(owner, change)
  }
  return changes
}

/** The ids of the backup's party whom the campaign has since deleted. */
const lostFromParty = (backup: RecordLines, now: RecordLines): string[] =>
  (settingsOf(backup).party ?? partyOf(backup).map(({ id }) => id)).filter(
    (id) => backup.get('character', id) && !now.byId.has(id),
  )

/** The line of the settings with these deleted members back in the party; none where they would be in it anyway. */
function partyRejoinedBy(ids: string[], backup: RecordLines, now: RecordLines): string[] {
  const settings = settingsOf(now)
  const isIn = (id: string): boolean =>
    settings.party?.includes(id) ?? backup.get('character', id)?.role === 'player'
  if (ids.every(isIn)) return []
  const party = new Set([...(settings.party ?? partyOf(now).map(({ id }) => id)), ...ids])
  return [lineOf({ ...settings, party: [...party] })]
}

export function compare(backup: RecordLines, now: RecordLines): Difference[] {
  const differing = [...unlike(backup, now), ...onlyIn(now, backup)]
  const histories = ownedChanges('history', differing, backup)
  const relations = ownedChanges('relation', differing, backup)
  const listed = new Set([
    ...differing.filter(({ kind }) => isListed(kind)),
    ...[...backup.byId.values()].filter(({ id }) => histories.has(id) || relations.has(id)),
  ])
  const rejoining = new Set(differing.some(({ id }) => !now.byId.has(id)) ? lostFromParty(backup, now) : [])
  return [...listed].map((entry) => {
    const { id, kind } = entry
    const [before, after] = [backup.byId.get(id), now.byId.get(id)]
    const record = recordIn(entry)
    const name = 'name' in record ? record.name : ''
    if (!before) return { id, kind, name, since: 'added', details: [] }
    if (!after)
      return {
        id,
        kind,
        name,
        since: 'deleted',
        details: [],
        history: histories.get(id),
        relations: relations.get(id),
        rejoinsParty: rejoining.has(id),
      }
    const versions = [asShown(recordIn(before), now, backup), asShown(recordIn(after), now, backup)] as const
    return {
      id,
      kind,
      name,
      since: 'changed',
      details: changedFields(...versions),
      others: otherChangedParts(...versions),
      history: histories.get(id),
      relations: relations.get(id),
    }
  })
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
  const used = put.flatMap((entry) => [...picturesUsedBy(recordIn(entry), backup)])
  put.push(...used.flatMap(({ id }) => (now.byId.has(id) ? [] : (backup.byId.get(id) ?? []))))
  const portraits = [...portraitsUsedBy(put.map(lineIn))].flatMap((id) =>
    now.byId.has(id) ? [] : (backup.byId.get(id) ?? []),
  )
  const remove = [
    ...onlyIn(now, backup).filter((entry) => !KINDS[entry.kind].outlastsRestore && isChosen(entry)),
    ...put.filter(({ id, kind }) => (now.byId.get(id)?.kind ?? kind) !== kind),
  ]
  const lines = [...new Set([...portraits, ...put])].map(lineIn)
  if (ids !== null && !chosen.has('settings')) {
    const members = lostFromParty(backup, now).filter((id) => chosen.has(id))
    lines.push(...partyRejoinedBy(members, backup, now))
  }
  return `{"put":[${lines.join(',')}],"remove":${JSON.stringify(remove.map(({ id }) => id))}}`
}
