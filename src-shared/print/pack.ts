import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { linkedFrom } from '../notes/backlinks'
import type { PrintSubject } from './job'

/** A handout goes across the table by itself. Any other note brings the encounters that it links to, and the cast. */
export function packOf(note: Note, campaign: CampaignReader): PrintSubject {
  const withoutCast = note.category === 'handout'
  const targets = withoutCast ? [] : linkedFrom(note, campaign)
  const linked = targets.flatMap((target) => (target.kind === 'encounter' ? target.id : []))
  return { type: 'pack', noteIds: [note.id], encounterIds: linked, withoutCast }
}
