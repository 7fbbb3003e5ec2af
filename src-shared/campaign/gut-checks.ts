import type { EventOf } from '../encounter/events'
import { logId, RECENT_ENTRIES, type Encounter } from './encounter'
import type { CampaignReader } from './records'

export type GutCheck = EventOf<'gut-check'>

/** This round's latest call for gut checks, with each fighter's last result. Typed dice log them one by one. */
export function latestGutChecks(campaign: CampaignReader, { id, logLength, fight }: Encounter): GutCheck[] {
  const entries = Array.from({ length: Math.min(logLength, RECENT_ENTRIES) }, (_, back) =>
    campaign.get('log', logId(id, logLength - 1 - back)),
  )
  const checks = entries
    .reverse()
    .flatMap((entry) => (entry && entry.round === fight?.round ? entry.events : []))
    .filter((event) => event.type === 'gut-check')
  const last = checks.at(-1)
  const called = checks.filter(
    ({ text, difficulty }) => text === last?.text && difficulty === last.difficulty,
  )
  return [...new Map(called.map((check) => [check.by, check])).values()]
}
