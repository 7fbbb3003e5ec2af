import { logId, type LogEntry } from './encounter'
import type { CampaignReader } from './records'

export const logIds = (encounterId: string, first: number, end: number): string[] =>
  Array.from({ length: Math.max(0, end - first) }, (_, at) => logId(encounterId, first + at))

/** Those at hand of a fight's entries from `first` up to, but without, `end`. */
export function entriesBetween(
  campaign: CampaignReader,
  encounterId: string,
  first: number,
  end: number,
): LogEntry[] {
  return logIds(encounterId, first, end).flatMap((id) => campaign.get('log', id) ?? [])
}
