import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import type {
  CampaignReader,
  CampaignRecord,
  Change,
  Kind,
  RecordOf,
  Settings,
} from '@shared/campaign/records'
import { useSyncExternalStore } from 'react'
import { keepPortrait } from './portraits'

let records = new RecordSet()
const listeners = new Set<() => void>()

/** The open campaign, for event handlers. Components use the hooks below. */
export const campaign: CampaignReader & Pick<RecordSet, 'find'> = {
  get: (kind, id) => records.get(kind, id),
  all: (kind) => records.all(kind),
  find: (id) => records.find(id),
}

export function watchCampaign(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function loadCampaign(loaded: Iterable<CampaignRecord>): void {
  records = new RecordSet(loaded)
  for (const listener of listeners) listener()
}

/** Shows a change. Features call `commit`, which also saves it and makes it undoable. */
export function showChange(change: Change): void {
  for (const record of change.put) if (record.kind === 'portrait') keepPortrait(record)
  records.apply({ ...change, put: change.put.filter((record) => record.kind !== 'portrait') })
  for (const listener of listeners) listener()
}

/** For records that are not on the screen, and that stay in the campaign. */
export const letGoOf = (ids: string[]): void => records.apply({ put: [], remove: ids })

/** `select` must return the same value while nothing that it reads has changed. */
export function useCampaign<T>(select: (reader: CampaignReader) => T): T {
  return useSyncExternalStore(watchCampaign, () => select(campaign))
}

export function useRecord<K extends Kind>(kind: K, id: string | null): RecordOf<K> | undefined {
  return useCampaign((reader) => (id === null ? undefined : reader.get(kind, id)))
}

export function useRecords<K extends Kind>(kind: K): readonly RecordOf<K>[] {
  return useCampaign((reader) => reader.all(kind))
}

export function useSettings(): Settings {
  return useCampaign(settingsOf)
}
