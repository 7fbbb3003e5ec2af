import { settingsOf } from '../campaign/lookups'
import type { JournalLine, Night } from '../campaign/night'
import { recordIndex } from '../campaign/record-index'
import type { CampaignReader } from '../campaign/records'

/** What the game cannot know by itself. */
export interface Moment {
  /** Milliseconds, by the computer's clock. */
  now: number
  newId: () => string
}

export type LineDraft = Pick<JournalLine, 'about' | 'text'> &
  Partial<Pick<JournalLine, 'id' | 'at' | 'shared' | 'playersText' | 'subjectId'>>

/** The earliest first. */
export const nightsOf = (campaign: CampaignReader): Night[] =>
  campaign.all('night').toSorted((one, other) => one.startedAt - other.startedAt)

/** Two computers may each have started one. The later runs, and the other does once that has ended. */
export function runningNight(campaign: CampaignReader): Night | undefined {
  let latest: Night | undefined
  for (const night of campaign.all('night'))
    if (!night.recaps && night.startedAt >= (latest?.startedAt ?? 0)) latest = night
  return latest
}

/** A recap that the players are shown tells them nothing new. */
export const isPlayersRecap = (campaign: CampaignReader, noteId: string): boolean =>
  campaign.all('night').some(({ recaps }) => recaps?.playersId === noteId)

const findLines = recordIndex<'journal'>(({ nightId }) => [nightId ?? ''])

/** A night's lines, or with null those since the last night, the earliest first. */
export const linesOfNight = (campaign: CampaignReader, nightId: string | null): JournalLine[] =>
  findLines(campaign, 'journal', nightId ?? '').toSorted((one, other) => one.writtenAt - other.writtenAt)

/** Lines for the night that is running. A draft with the id of one of its lines rewrites that in its place. */
export function journalLines(
  campaign: CampaignReader,
  drafts: LineDraft[],
  { now, newId }: Moment,
): JournalLine[] {
  const nightId = runningNight(campaign)?.id ?? null
  const { clock } = settingsOf(campaign)
  return drafts.map(({ id = newId(), ...draft }, place) => {
    const earlier = campaign.get('journal', id)
    const blank = { writtenAt: now + place, at: clock, shared: false, playersText: null, subjectId: null }
    return { ...(earlier?.nightId === nightId ? earlier : blank), ...draft, kind: 'journal', id, nightId }
  })
}

/** The GM's own words may hold marks. In the lines that the app writes, only the links are Markdown. */
export const isMarkdownLine = ({ about }: Pick<JournalLine, 'about'>): boolean =>
  about === 'jotting' || about === 'secret'
