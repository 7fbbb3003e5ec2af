import type { Night } from '../campaign/night'
import type { Note } from '../campaign/note'
import type { CampaignReader, Change } from '../campaign/records'
import { linesOfNight, type Moment } from './journal'

export const nextNightName = (campaign: CampaignReader): string => `Night ${campaign.all('night').length + 1}`

/** The night takes the lines that were written since the last one. */
export function startNight(campaign: CampaignReader, plan: Note | null, { now, newId }: Moment): Change {
  const night: Night = {
    kind: 'night',
    id: newId(),
    name: plan?.name.trim() || nextNightName(campaign),
    planId: plan?.id ?? null,
    startedAt: now,
    recaps: null,
  }
  const waiting = linesOfNight(campaign, null).map((line) => ({ ...line, nightId: night.id }))
  return { put: [night, ...waiting], remove: [] }
}
