import type { JournalLine, Night } from '@shared/campaign/night'
import type { Note } from '@shared/campaign/note'
import type { Closing } from '@shared/night/end-night'
import { runningNight } from '@shared/night/journal'
import type { Item } from '@shared/night/items'
import { withTick } from '@shared/night/plan'
import { startNight } from '@shared/night/start-night'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { thisMoment } from '../state/journal'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'

export function beginNight(plan: Note | null): void {
  commit('start the night', startNight(campaign, plan, thisMoment()))
}

export async function finishNight({ id }: Night, closing: Closing): Promise<void> {
  // It brings the Markdown libraries.
  const { endNight } = await import('@shared/night/end-night')
  const night = runningNight(campaign)
  if (night?.id === id && commit('end the night', endNight(campaign, night, closing, thisMoment())))
    notify('The night is over, and both recaps are drafted.')
}

export function tick(note: Note, item: Item, isDone: boolean): void {
  commit(`the tick in ${displayName(note)}`, { put: [withTick(note, item, isDone)] })
}

export function toggleShared(line: JournalLine): void {
  commit(line.shared ? 'keep a line from the players' : 'share a line', {
    put: [{ ...line, shared: !line.shared }],
  })
}

export const deleteLine = ({ id }: JournalLine): void =>
  void commit('delete a line of the journal', { remove: [id] })

/** A line about a note puts the note itself up. */
export function showLine({ id, subjectId }: JournalLine): void {
  openPanel('player', { handoutId: campaign.get('note', subjectId ?? '')?.id ?? id })
}
