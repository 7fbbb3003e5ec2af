import type { CampaignReader } from '../campaign/records'
import type { Display } from './display'

export type PlayerView = { type: 'blank' } | { type: 'handout'; title: string; body: string }

/** All that the players' window is ever sent. */
export function playerView(campaign: CampaignReader, display: Display): PlayerView {
  const note = display.type === 'handout' ? campaign.get('note', display.noteId) : undefined
  if (note?.category === 'handout') return { type: 'handout', title: note.name, body: note.body }
  return { type: 'blank' }
}
