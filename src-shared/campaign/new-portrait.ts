import type { Character } from './character'
import type { CampaignReader, CampaignRecord } from './records'

/** A character with another portrait. No rule reads a picture, so their fighters take it at once. */
export function withPortrait(
  campaign: CampaignReader,
  character: Character,
  portraitId: string | null,
): CampaignRecord[] {
  const isTheirs = ({ characterId }: { characterId: string }): boolean => characterId === character.id
  const fights = campaign.all('encounter').flatMap((encounter) => {
    const { fight } = encounter
    if (!fight || fight.over || !fight.fighters.some(isTheirs)) return []
    const fighters = fight.fighters.map((fighter) =>
      isTheirs(fighter) ? { ...fighter, portraitId } : fighter,
    )
    return { ...encounter, fight: { ...fight, fighters } }
  })
  return [{ ...character, portraitId }, ...fights]
}
