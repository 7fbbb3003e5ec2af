import type { Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader, CampaignRecord } from '../campaign/records'
import type { SavedFight } from '../campaign/saved-fight'

/** The running fights that change when these records are put. No rule reads a picture, so fighters take one at once. */
export function fightsWithPortraits(campaign: CampaignReader, put: readonly CampaignRecord[]): Encounter[] {
  const portraits = new Map(
    put.flatMap((record) => (record.kind === 'character' ? [[record.id, record.portraitId] as const] : [])),
  )
  return campaign.all('encounter').flatMap((encounter) => {
    const { fight } = encounter
    if (!fight || fight.over) return []
    const fighters = fight.fighters.map((fighter) => {
      const portraitId = portraits.get(fighter.characterId)
      return portraitId === undefined || portraitId === fighter.portraitId
        ? fighter
        : { ...fighter, portraitId }
    })
    const changed = fighters.some((fighter, place) => fighter !== fight.fighters[place])
    return changed ? { ...encounter, fight: { ...fight, fighters } as SavedFight } : []
  })
}

export function withPortrait(
  campaign: CampaignReader,
  character: Character,
  portraitId: string | null,
): CampaignRecord[] {
  const pictured = { ...character, portraitId }
  return [pictured, ...fightsWithPortraits(campaign, [pictured])]
}
