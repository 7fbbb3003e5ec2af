import { RECENT_ENTRIES, type Encounter } from '../campaign/encounter'
import { entriesBetween } from '../campaign/log'
import type { CampaignReader } from '../campaign/records'
import type { EventOf } from '../encounter/events'

export type GutCheck = EventOf<'gut-check'>

/** This round's calls for gut checks, the latest last, with each fighter's last result. Typed dice log them one by one. */
export function gutCheckCalls(campaign: CampaignReader, { id, logLength, fight }: Encounter): GutCheck[][] {
  const checks = entriesBetween(campaign, id, Math.max(0, logLength - RECENT_ENTRIES), logLength)
    .flatMap((entry) => (entry.round === fight?.round ? entry.events : []))
    .filter((event) => event.type === 'gut-check')
  const calls = new Map<string, GutCheck[]>()
  for (const check of checks) {
    const key = `${check.difficulty} ${check.text}`
    const others = (calls.get(key) ?? []).filter(({ by }) => by !== check.by)
    calls.delete(key)
    calls.set(key, [...others, check])
  }
  return [...calls.values()]
}
