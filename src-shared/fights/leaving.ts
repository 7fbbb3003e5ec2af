import type { Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'
import type { SavedFight } from '../campaign/saved-fight'
import { isSame } from '../same'
import { readFighter } from './current-fight'

/** The encounters that these characters are in, each now holding for itself what it had read from them. */
export function encountersWithout(campaign: CampaignReader, leaving: readonly Character[]): Encounter[] {
  const byId = new Map(leaving.map((character) => [character.id, character]))
  const isLeaving = ({ characterId }: { characterId: string }): boolean => byId.has(characterId)
  return campaign.all('encounter').flatMap((encounter) => {
    const { fight: saved } = encounter
    const roster = encounter.roster.map((entry) => ({
      ...entry,
      name: byId.get(entry.characterId)?.name ?? entry.name,
    }))
    const fighters = saved?.fighters.map((fighter) => {
      if (!isLeaving(fighter)) return fighter
      const { vitals, portraitId, eruptedAs, hidden, alias } = readFighter(campaign, saved, fighter)
      return { ...fighter, vitals, portraitId, eruptedAs, hidden, alias }
    })
    const after = { ...encounter, roster, fight: saved && ({ ...saved, fighters } as SavedFight) }
    return isSame(after, encounter) ? [] : after
  })
}
