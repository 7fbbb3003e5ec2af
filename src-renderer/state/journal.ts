import type { JournalLine } from '@shared/campaign/night'
import { journalLines, runningNight, type LineDraft, type Moment } from '@shared/night/journal'
import { campaign } from './campaign'
import { newId } from './random'
import { save } from './saving'

export const thisMoment = (): Moment => ({ now: Date.now(), newId })

/** For a gesture's change, where `withJournal` could not tell the line from the records. */
export const lineFor = (draft: LineDraft): JournalLine[] => journalLines(campaign, [draft], thisMoment())

/** The same, but only while a night is running. */
export const lineTonight = (draft: LineDraft): JournalLine[] => (runningNight(campaign) ? lineFor(draft) : [])

const rollLineId = (rollId: string): string => `roll-${rollId}`

/** A roll in the tray or on a note's table is no Undo step, and so neither is its line. */
export function journalRoll(rollId: string, text: string): void {
  const put = lineTonight({ id: rollLineId(rollId), about: 'roll', text })
  if (put.length > 0 && campaign.get('journal', rollLineId(rollId))?.text !== text)
    void save({ put, remove: [] })
}

export function unjournalRoll(rollId: string): void {
  if (campaign.get('journal', rollLineId(rollId))) void save({ put: [], remove: [rollLineId(rollId)] })
}
