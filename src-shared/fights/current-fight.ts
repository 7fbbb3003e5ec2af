import type { Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'
import { namedIn, type NamedFighter, type SavedFight } from '../campaign/saved-fight'
import { hasSecretIdentity, isSummoned, presentPortraitId, showsAsKaiju } from '../encounter/appearance'
import { copyFight } from '../encounter/copy-fight'
import { apply } from '../encounter/engine'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import type { OutsideChange } from '../encounter/steps'
import { fingerprintOf } from '../fingerprint'
import { newVitals } from '../rules/vitals'

type SavedFighter = SavedFight['fighters'][number]

export function readFighter(campaign: CampaignReader, saved: SavedFight, fighter: SavedFighter): Fighter {
  const character = campaign.get('character', fighter.characterId)
  const named = saved.over ? undefined : saved.named.find(({ fighterId }) => fighterId === fighter.id)
  const read: Fighter = {
    ...fighter,
    // A script may have taken the character out of the file.
    vitals: (named && character?.vitals) ?? fighter.vitals ?? named?.joinedWith ?? newVitals(),
    eruptedAs: character ? character.eruptedAs : fighter.eruptedAs,
  }
  read.portraitId = presentPortraitId(read, character ? character.portraitId : fighter.portraitId)
  if (!character) return read
  read.hidden ||= character.secret && !isSeenApart(read)
  if (!isSummoned(read) && !read.alias.trim()) read.alias = character.alias
  return read
}

/** A kaiju that the players can be shown while the character behind it stays secret. */
export const isSeenApart = (fighter: Fighter): boolean =>
  isSummoned(fighter) || (showsAsKaiju(fighter) && hasSecretIdentity(fighter))

/** Whether anything but this fight has changed the character since it last ran. */
export function isChangedSince(campaign: CampaignReader, { characterId, lastSeen }: NamedFighter): boolean {
  const character = campaign.get('character', characterId)
  return character !== undefined && fingerprintOf(character.vitals) !== lastSeen.fingerprint
}

/**
 * Catching up can make a roll lapse or end a round, and the sheets would know nothing of that until it was saved.
 * So it is done here only where nothing happens; otherwise it waits for the GM, as the fight's next question.
 */
function caughtUp(fight: Fight, changes: OutsideChange[]): Fight {
  const waiting: Fight = { ...fight, steps: [{ type: 'catch-up', changes }, ...fight.steps] }
  const done = copyFight(waiting)
  return apply(done, { type: 'decline' }).events?.length === 0 ? done : waiting
}

const known = new WeakMap<SavedFight, { characters: (Character | undefined)[]; fight: Fight }>()

/** A saved fight with its characters as they are now. It is the same object for as long as none of them changes. */
export function readFight(campaign: CampaignReader, saved: SavedFight): Fight {
  const characters = saved.fighters.map(({ characterId }) => campaign.get('character', characterId))
  const earlier = known.get(saved)
  if (earlier?.characters.every((character, place) => character === characters[place])) return earlier.fight

  const read = {
    ...saved,
    fighters: saved.fighters.map((fighter) => readFighter(campaign, saved, fighter)),
  } as Fight
  const changes = namedIn(saved)
    .filter((named) => isChangedSince(campaign, named))
    .map(({ fighterId, lastSeen }) => ({ fighterId, wasDown: lastSeen.down, wasErupted: lastSeen.erupted }))
  const fight = changes.length > 0 ? caughtUp(read, changes) : read
  known.set(saved, { characters, fight })
  return fight
}

export const fightOf = (campaign: CampaignReader, { fight }: Encounter): Fight | null =>
  fight && readFight(campaign, fight)
