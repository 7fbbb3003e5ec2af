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

/** What the players' edition of a pack starts with. A plan gives way to the handouts that it links to, and its encounters go. */
export function playersPackOf(
  pack: { noteIds: string[]; encounterIds: string[] },
  campaign: CampaignReader,
): { noteIds: string[]; encounterIds: string[] } {
  const plans = pack.noteIds
    .flatMap((id) => campaign.get('note', id) ?? [])
    .filter(({ category }) => category === 'game-night')
  if (plans.length === 0) return { noteIds: pack.noteIds, encounterIds: pack.encounterIds }
  const handoutIds = plans
    .flatMap((plan) => linkedFrom(plan, campaign))
    .flatMap((target) => (target.kind === 'note' && target.category === 'handout' ? target.id : []))
  return { noteIds: [...new Set([...pack.noteIds, ...handoutIds])], encounterIds: [] }
}
