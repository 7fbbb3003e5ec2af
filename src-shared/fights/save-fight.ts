import type { Character } from '../campaign/character'
import type { CampaignReader } from '../campaign/records'
import { lastSeenOf, type NamedFighter, type SavedFight } from '../campaign/saved-fight'
import { isSummoned } from '../encounter/appearance'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { findFighter, isDisguised } from '../encounter/roster'
import { isSame } from '../same'
import { isChangedSince, isSeenApart, readFight } from './current-fight'

/** A fight as it is stored, and the characters that it has changed. */
export interface Saved {
  fight: SavedFight
  characters: Character[]
}

/** Whether a fighter who is new to the fight, or has just taken another role, may be the character themselves. */
type IsTheCharacter = (fighter: Fighter) => boolean

const isNoExtra: IsTheCharacter = ({ sheet }) => sheet.role !== 'extra'

/** The first of a character's fighters is the character. Any further copy keeps a state of its own. */
function namedAfter(
  campaign: CampaignReader,
  earlier: SavedFight | null,
  fight: Fight,
  isTheCharacter: IsTheCharacter,
): NamedFighter[] {
  const named = new Map(
    earlier?.named.map((each) => [
      each.characterId,
      { ...each, changedElsewhere: each.changedElsewhere || isChangedSince(campaign, each) },
    ]),
  )
  const roles = new Map(earlier?.fighters.map(({ id, sheet }) => [id, sheet.role]))
  for (const fighter of fight.fighters) {
    const { id: fighterId, characterId, sheet } = fighter
    const character = campaign.get('character', characterId)
    if (!character || isSummoned(fighter) || roles.get(fighterId) === sheet.role) continue
    const first = named.get(characterId)
    if (!isTheCharacter(fighter)) {
      if (first?.fighterId === fighterId) named.delete(characterId)
    } else if (!first || !findFighter(fight, first.fighterId)) {
      const { vitals } = character
      named.set(characterId, {
        characterId,
        joinedWith: vitals,
        lastSeen: lastSeenOf(vitals),
        changedElsewhere: false,
        ...first,
        fighterId,
      })
    }
  }
  return [...named.values()]
}

/**
 * Hiding a named NPC whom the players do not know makes them secret, and showing anyone ends that. Only the GM's
 * reveal takes an alias away.
 */
function withSecrecy(
  character: Character,
  fighter: Fighter,
  before: Fighter | undefined,
  isNamedNpc: boolean,
): Character {
  const [wasHidden, oldAlias] = [before?.hidden ?? false, before?.alias ?? '']
  const secret =
    fighter.hidden === wasHidden || isSeenApart(fighter)
      ? character.secret
      : fighter.hidden && ((isNamedNpc && !character.known) || character.secret)
  const alias =
    isNamedNpc && fighter.alias !== oldAlias && isDisguised(fighter) ? fighter.alias : character.alias
  return secret === character.secret && alias === character.alias
    ? character
    : { ...character, secret, alias }
}

/** The reverse of `readFight`. `earlier` is what `fight` was read from, or null where it is just beginning. */
export function saveFight(
  campaign: CampaignReader,
  earlier: SavedFight | null,
  fight: Fight,
  isTheCharacter = isNoExtra,
): Saved {
  const before = earlier && readFight(campaign, earlier)
  const named = namedAfter(campaign, earlier, fight, isTheCharacter)
  const changed = new Map<string, Character>()

  const fighters = fight.fighters.map((fighter) => {
    const { characterId, vitals, sheet } = fighter
    const stored = campaign.get('character', characterId)
    if (!stored || isSummoned(fighter)) return fighter
    const isNamed = named.some(({ fighterId }) => fighterId === fighter.id)
    const was = before ? findFighter(before, fighter.id) : undefined
    let character = withSecrecy(
      changed.get(characterId) ?? stored,
      fighter,
      was,
      isNamed && sheet.role === 'named',
    )
    if (isNamed && !isSame(vitals, character.vitals)) character = { ...character, vitals }
    if (character !== stored) changed.set(characterId, character)
    // A fight that is over is a record of how they left it.
    return {
      ...fighter,
      vitals: isNamed && !fight.over ? null : vitals,
      alias: fighter.alias === character.alias ? '' : fighter.alias,
    }
  })

  const seen = (each: NamedFighter): NamedFighter => {
    const character = changed.get(each.characterId) ?? campaign.get('character', each.characterId)
    return character ? { ...each, lastSeen: lastSeenOf(character.vitals) } : each
  }
  return {
    fight: { ...fight, fighters, named: named.map(seen) } as SavedFight,
    characters: [...changed.values()],
  }
}
