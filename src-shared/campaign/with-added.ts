import type { CampaignReader, CampaignRecord, Kind, RecordOf } from './records'

/** The campaign as it will be once these new records are in it. */
export function withAdded(campaign: CampaignReader, added: readonly CampaignRecord[]): CampaignReader {
  if (added.length === 0) return campaign
  const ofKind = <K extends Kind>(kind: K): RecordOf<K>[] =>
    added.filter((record): record is RecordOf<K> => record.kind === kind)
  return {
    get: (kind, id) => campaign.get(kind, id) ?? ofKind(kind).find((record) => record.id === id),
    all: (kind) => (ofKind(kind).length > 0 ? [...campaign.all(kind), ...ofKind(kind)] : campaign.all(kind)),
  }
}
