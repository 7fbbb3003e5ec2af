import type { Character } from '../campaign/character'
import type { CampaignReader } from '../campaign/records'
import type { SavedFight } from '../campaign/saved-fight'
import type { Fighter } from '../encounter/fighter'
import { findFighter } from '../encounter/roster'
import type { HistoryLine } from '../party/history'
import { changesBetween, stateOf } from '../party/vitals-history'
import { isChangedSince, readFight } from './current-fight'

/** What a running fight has done to one of its named characters. */
export interface Toll {
  character: Character
  /** Undefined once they have been removed from it. */
  fighter: Fighter | undefined
  changes: HistoryLine[]
  /** The character as they joined; null where something else has changed them since, which going back would undo too. */
  restored: Character | null
}

export function tollsOf(campaign: CampaignReader, saved: SavedFight): Toll[] {
  const fight = readFight(campaign, saved)
  return saved.named.flatMap((named) => {
    const character = campaign.get('character', named.characterId)
    if (!character) return []
    const { joinedWith, fighterId } = named
    const onlyHere = !named.changedElsewhere && !isChangedSince(campaign, named)
    return {
      character,
      fighter: findFighter(fight, fighterId),
      changes: onlyHere ? changesBetween(joinedWith, character.vitals) : stateOf(character.vitals),
      restored: onlyHere ? { ...character, vitals: joinedWith } : null,
    }
  })
}

/** Further copies of a named character, whose state is their own and ends with the fight. */
export function copiesIn(campaign: CampaignReader, saved: SavedFight): Fighter[] {
  return readFight(campaign, saved).fighters.filter(
    ({ id, characterId, summonerId }) =>
      summonerId === null &&
      saved.named.some((named) => named.characterId === characterId && named.fighterId !== id),
  )
}
