import { revealOccupied } from '../encounter/map/revealing'
import type { Character } from '../campaign/character'
import type { Encounter, RosterEntry } from '../campaign/encounter'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import type { Recruit } from '../encounter/commands'
import { apply } from '../encounter/engine'
import type { Fight } from '../encounter/fight'
import { newFight } from '../encounter/new-fight'
import { refuse, Refused } from '../encounter/refusal'
import { fightChange, type FightChange } from './fight-change'

/** A character as they join a fight, with the wounds and energy that their sheet has now. */
export function recruitOf(character: Character, sideId: string, entry: Partial<RosterEntry> = {}): Recruit {
  const { id: characterId, vitals, portraitId, eruptedAs } = character
  const { count, arrives, sheathed, zoneId } = entry
  const [hidden, alias] = [entry.hidden || character.secret, entry.alias?.trim() || character.alias]
  return {
    characterId,
    sheet: character,
    vitals,
    portraitId,
    eruptedAs,
    sideId,
    count,
    arrives,
    sheathed,
    zoneId,
    hidden,
    alias,
  }
}

/**
 * A prepared encounter's fight, from the library as it is now, before its first round: `next-round` starts it.
 * Deleted characters are left out. Throws where the roster is past the limit.
 */
export function fightFrom(encounter: Encounter, campaign: CampaignReader, seed: number): Fight {
  const { rules, asks } = settingsOf(campaign)
  const fight = newFight({
    order: encounter.order,
    sides: encounter.sides,
    map: encounter.map,
    rules,
    asks,
    seed,
  })
  const recruits = encounter.roster.flatMap((entry) => {
    const character = campaign.get('character', entry.characterId)
    return character ? [recruitOf(character, entry.sideId, entry)] : []
  })
  const { refusal } = apply(fight, { type: 'add', recruits })
  if (refusal) throw new Refused(refusal)
  for (const structure of encounter.structures) apply(fight, { ...structure, type: 'add-structure' })
  for (const crowd of encounter.crowds) apply(fight, { ...crowd, type: 'add-crowd' })
  revealOccupied(fight)
  return fight
}

/** Starts a prepared encounter, and rolls its first round. `byHand` waits at each initiative roll. */
export function startFight(
  campaign: CampaignReader,
  encounter: Encounter,
  seed: number,
  byHand = false,
): FightChange {
  try {
    const fight = fightFrom(encounter, campaign, seed)
    if (fight.fighters.length === 0) refuse('Add some fighters before the fight starts.')
    return fightChange(campaign, encounter, { type: 'next-round', byHand }, fight)
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal }
    throw error
  }
}
