import { partyOf } from '@shared/campaign/lookups'
import type { CampaignReader } from '@shared/campaign/records'
import type { PrintSubject } from '@shared/print/job'
import { packOf } from '@shared/print/pack'
import type { View } from '../state/view'

/** What the GM has picked for every kind of document, so that switching kinds loses nothing. */
export interface Choice {
  type: PrintSubject['type']
  characterIds: string[]
  /** Who is still to arrive in the encounter that the ticks were taken from. */
  reinforcementIds: string[]
  noteIds: string[]
  encounterIds: string[]
  withoutCast: boolean
}

/** An encounter's sheet, with its fighters ticked for sheets and cards. A reinforcement's card would be a spoiler. */
function withItsCast(encounterId: string, campaign: CampaignReader): Partial<Choice> {
  const { fight, roster = [] } = campaign.get('encounter', encounterId) ?? {}
  const arrived =
    fight?.fighters.filter(({ presence }) => presence !== 'waiting') ??
    roster.filter(({ arrives }) => arrives === 'start')
  const idsOf = (cast: { characterId: string }[]): string[] =>
    [...new Set(cast.map(({ characterId }) => characterId))].filter((id) => campaign.get('character', id))
  const characterIds = idsOf(arrived)
  const reinforcementIds = idsOf(fight?.fighters ?? roster).filter((id) => !characterIds.includes(id))
  return { type: 'encounter', encounterIds: [encounterId], characterIds, reinforcementIds }
}

/** The given subject, or else what the GM is looking at. */
export function firstChoice(campaign: CampaignReader, view: View, subject?: PrintSubject): Choice {
  const character = view.screen === 'characters' && campaign.get('character', view.characterId ?? '')
  const encounter = campaign.get('encounter', view.encounterId ?? '')
  const note = view.screen === 'notes' && campaign.get('note', view.noteId ?? '')
  const choice: Choice = {
    type: 'sheets',
    characterIds: (character ? [character] : partyOf(campaign)).map(({ id }) => id),
    reinforcementIds: [],
    noteIds: [],
    encounterIds: encounter ? [encounter.id] : [],
    withoutCast: false,
  }
  if (subject?.type === 'encounter') return { ...choice, ...withItsCast(subject.encounterId, campaign) }
  if (subject) return { ...choice, ...subject }
  if (note) return { ...choice, ...packOf(note, campaign) }
  if (view.screen === 'encounters' && encounter) return { ...choice, ...withItsCast(encounter.id, campaign) }
  return view.screen === 'settings' ? { ...choice, type: 'reference' } : choice
}

/** Null until something has been picked. */
export function subjectOf({
  type,
  characterIds,
  noteIds,
  encounterIds,
  withoutCast,
}: Choice): PrintSubject | null {
  switch (type) {
    case 'sheets':
    case 'cards':
      return characterIds.length > 0 ? { type, characterIds } : null
    case 'encounter':
      return encounterIds[0] ? { type, encounterId: encounterIds[0] } : null
    case 'pack':
      return noteIds.length + encounterIds.length > 0 ? { type, noteIds, encounterIds, withoutCast } : null
    default:
      return { type }
  }
}
