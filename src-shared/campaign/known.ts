import type { CampaignRecord } from './records'

/** Whether the players know of a record. Being secret overrules it, and an encounter is always the GM's. */
export function playersKnow(record: CampaignRecord): boolean {
  if (record.kind === 'character') return !record.secret && (record.known || record.role === 'player')
  return record.kind === 'note' && record.known
}
