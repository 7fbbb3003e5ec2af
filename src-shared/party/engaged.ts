import { beingOf, type Character } from '../campaign/character'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { bleedsOutIn } from '../rules/injury'
import type { Being } from '../rules/kaiju'

export interface Engagement {
  encounter: Encounter
  fighter: Fighter
}

/** One fighter for each named character. Where someone has been added twice, the first stands for them. */
export function namedFighters(fight: Fight): Fighter[] {
  const named = fight.fighters.filter((fighter) => fighter.sheet.role !== 'extra')
  return named.filter(
    (fighter) => named.find((other) => other.characterId === fighter.characterId) === fighter,
  )
}

/** The named whose state an encounter holds: nobody's, unless its fight is running. */
export const heldIn = ({ fight }: Encounter): Fighter[] => (fight && !fight.over ? namedFighters(fight) : [])

/** Gravest first: dead, bleeding out soonest, knocked out, wounds, conditions. */
function gravity({ vitals }: Fighter): number[] {
  const { down, wounds, conditions } = vitals
  const timeLeft = bleedsOutIn(vitals) ?? Infinity
  return [Number(down === 'dead'), -timeLeft, Number(down !== null), wounds.length, conditions.length]
}

function isWorseOff(one: Fighter, other: Fighter): boolean {
  const [ones, others] = [gravity(one), gravity(other)]
  const at = ones.findIndex((measure, place) => measure !== others[place])
  return (ones[at] ?? 0) > (others[at] ?? 0)
}

function engagementsIn(encounters: readonly Encounter[]): Map<string, Engagement> {
  const found = new Map<string, Engagement>()
  for (const encounter of encounters) {
    for (const fighter of heldIn(encounter)) {
      const other = found.get(fighter.characterId)?.fighter
      if (!other || !isWorseOff(other, fighter)) found.set(fighter.characterId, { encounter, fighter })
    }
  }
  return found
}

const known = new WeakMap<readonly Encounter[], ReadonlyMap<string, Engagement>>()

/**
 * The named characters in running fights, by id. Until it ends, the fight holds their state and runs their clocks.
 * Of two fights, the one in which they are worse off speaks for them, so that no bleeding goes unseen.
 */
export function engagements(campaign: CampaignReader): ReadonlyMap<string, Engagement> {
  const encounters = campaign.all('encounter')
  const found = known.get(encounters) ?? engagementsIn(encounters)
  known.set(encounters, found)
  return found
}

/** Every running fight that holds a named character. */
export const fightsOf = (campaign: CampaignReader, characterId: string): Engagement[] =>
  campaign.all('encounter').flatMap((encounter) => engagementsIn([encounter]).get(characterId) ?? [])

/** A character as they are now, in a fight or out of one. */
export function beingNow(campaign: CampaignReader, character: Character): Being {
  const fighter = engagements(campaign).get(character.id)?.fighter
  return fighter ? { sheet: character, vitals: fighter.vitals } : beingOf(character)
}

/** A character's record with the wounds, energy and Karma that a running fight holds for them. */
export function characterNow(campaign: CampaignReader, character: Character): Character {
  const { vitals } = beingNow(campaign, character)
  return vitals === character.vitals ? character : { ...character, vitals }
}

/** Whether a running fight other than this one holds the character. `fight` is null where it has yet to start. */
export function isEngagedElsewhere(
  campaign: CampaignReader,
  { id }: Character,
  fight: Fight | null,
): boolean {
  const engaged = engagements(campaign).get(id)
  return engaged !== undefined && engaged.encounter.fight !== fight
}

/** Someone who is still in another fight joins as they are there. */
export function characterJoining(
  campaign: CampaignReader,
  character: Character,
  fight: Fight | null,
): Character {
  return isEngagedElsewhere(campaign, character, fight) ? characterNow(campaign, character) : character
}
