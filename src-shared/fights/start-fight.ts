import type { Character } from '../campaign/character'
import type { Encounter, RosterEntry } from '../campaign/encounter'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import type { Recruit } from '../encounter/commands'
import { apply } from '../encounter/engine'
import type { Fight } from '../encounter/fight'
import { newFight } from '../encounter/new-fight'
import { Refused } from '../encounter/refusal'
import { characterJoining } from '../party/engaged'

/** A character as they join a fight, with the wounds and energy that their sheet has now. */
export function recruitOf(character: Character, sideId: string, entry: Partial<RosterEntry> = {}): Recruit {
  const { id: characterId, vitals, portraitId } = character
  const { count, arrives, sheathed, hidden, alias } = entry
  return {
    characterId,
    sheet: character,
    vitals,
    portraitId,
    sideId,
    count,
    arrives,
    sheathed,
    hidden,
    alias,
  }
}

/**
 * A prepared encounter's fight, from the library as it is now, before its first round: `next-round` starts it.
 * Deleted characters are left out. Throws where the roster is past the limit.
 * `joining` gives the state that each joins in: by default their sheet's, or that in another running fight.
 */
export function fightFrom(
  encounter: Encounter,
  campaign: CampaignReader,
  seed: number,
  joining = (character: Character): Character => characterJoining(campaign, character, encounter.fight),
): Fight {
  const { rules, asks } = settingsOf(campaign)
  const fight = newFight({ order: encounter.order, sides: encounter.sides, rules, asks, seed })
  const recruits = encounter.roster.flatMap((entry) => {
    const character = campaign.get('character', entry.characterId)
    return character ? [recruitOf(joining(character), entry.sideId, entry)] : []
  })
  const { refusal } = apply(fight, { type: 'add', recruits })
  if (refusal) throw new Refused(refusal)
  for (const { name, toughness } of encounter.structures)
    apply(fight, { type: 'add-structure', name, toughness })
  return fight
}
