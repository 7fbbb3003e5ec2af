import type { Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'

/** How the GM keeps someone from the players in one encounter. */
export interface Cover {
  hidden: boolean
  alias: string
}

export const OPEN: Cover = { hidden: false, alias: '' }

const depthOf = ({ hidden, alias }: Cover): number => (hidden ? 2 : 0) + (alias ? 1 : 0)

/** The description that the players may read. That of someone under cover would give the game away. */
export const openDescription = ({ description }: Character, cover: Cover): string =>
  depthOf(cover) > 0 ? '' : description

function appearancesIn(encounters: readonly Encounter[]): Map<string, Cover[]> {
  const appearances = new Map<string, Cover[]>()
  for (const { fight, roster } of encounters) {
    const fighters = fight?.fighters ?? []
    // Someone who was prepared under cover keeps it when they are removed from the fight.
    const fighting = new Set(fighters.map(({ characterId }) => characterId))
    const absent = roster.filter(
      (entry) => !fight || (!fighting.has(entry.characterId) && depthOf(entry) > 0),
    )
    for (const { characterId, hidden, alias } of [...fighters, ...absent]) {
      const covers = appearances.get(characterId) ?? []
      covers.push({ hidden, alias: alias.trim() })
      appearances.set(characterId, covers)
    }
  }
  return appearances
}

/** Those in unfinished encounters, and those in finished ones. */
function appearancesOf(campaign: CampaignReader): Record<'current' | 'past', Map<string, Cover[]>> {
  const encounters = campaign.all('encounter')
  return {
    current: appearancesIn(encounters.filter(({ fight }) => !fight?.over)),
    past: appearancesIn(encounters.filter(({ fight }) => fight?.over)),
  }
}

/**
 * Each character's cover across the campaign, for pages that belong to no one encounter.
 * A named NPC keeps the deepest cover they have anywhere; an extra is known once any copy is; and the players
 * always know their own characters. Finished fights count only for someone who is in no other encounter.
 */
export function coversIn(campaign: CampaignReader): (character: Pick<Character, 'id' | 'role'>) => Cover {
  const { current, past } = appearancesOf(campaign)
  return ({ id, role }) => {
    if (role === 'player') return OPEN
    const covers = (current.get(id) ?? past.get(id) ?? []).toSorted((a, b) => depthOf(a) - depthOf(b))
    return covers.at(role === 'extra' ? 0 : -1) ?? OPEN
  }
}

/** The named NPCs whose names are being kept from the players. */
export function underCover(campaign: CampaignReader, coverOf = coversIn(campaign)): Character[] {
  return [...appearancesIn(campaign.all('encounter')).keys()]
    .flatMap((id) => campaign.get('character', id) ?? [])
    .filter((character) => character.role === 'named' && depthOf(coverOf(character)) > 0)
}
