import type { Character } from '../../campaign/character'
import { armouryOf, settingsOf } from '../../campaign/lookups'
import type { CampaignReader } from '../../campaign/records'
import { powerLevel } from '../../rules/scores'
import type { Role } from '../../rules/sheet'
import type { Suggestion } from '../roster-entry'
import { bodyOf } from './body'
import { castingsFor, type Casting } from './casting'
import { newMember, rollGang } from './gang'
import type { Recipe } from './npc'

/** More people than this, each with a name of their own, are a crowd of extras. */
export const MOST_ROLLED = 20

export interface Chance {
  newId: () => string
  newSeed: () => number
}

export function recipeFor(
  campaign: CampaignReader,
  { archetype, title, level }: Casting,
  role: Role,
): Recipe {
  return { archetype, title, level, role, armoury: armouryOf(campaign), genre: settingsOf(campaign).genre }
}

/** Such as `Elite Bartender`. */
export const titleOf = ({ title, level }: Casting): string =>
  level === null ? title : `${powerLevel(level)} ${title}`

/** Everyone whom the line asks for, each with a name of their own. */
export function rollNamed(
  campaign: CampaignReader,
  casting: Casting,
  { newId, newSeed }: Chance,
): Character[] {
  const length = Math.max(casting.count ?? 1, casting.names.length)
  const members = Array.from({ length }, () => newMember(newId(), newSeed))
  return rollGang(recipeFor(campaign, casting, 'named'), members, casting.names)
}

function asFighters(campaign: CampaignReader, casting: Casting, chance: Chance): Suggestion[] {
  const { count, names, archetype, match, title } = casting
  const fresh = { unknownTrades: match === 'none' ? [title] : [] }
  const named = (): Suggestion => ({
    ...fresh,
    wanted: rollNamed(campaign, casting, chance).map((character) => ({ character, count: 1, isNew: true })),
  })
  if (names.length > 0) return (count ?? 1) > MOST_ROLLED ? [] : [named()]

  const recipe = { ...recipeFor(campaign, casting, 'extra'), nameless: true }
  const extras = rollGang(recipe, [newMember(chance.newId(), chance.newSeed)], [titleOf(casting)])
  const copies = {
    ...fresh,
    wanted: extras.map((character) => ({ character, count: count ?? 1, isNew: true })),
  }
  // One giant is the fight's villain, and no extra.
  return (count ?? 1) === 1 && bodyOf(archetype) === 'giant' ? [named()] : [copies]
}

const MOST_OFFERED = 3

/** New fighters for a line. Beside matches in the library, only a trade that is named in full is offered. */
export function newFightersFor(
  campaign: CampaignReader,
  typed: string,
  isInLibrary: boolean,
  chance: Chance,
): Suggestion[] {
  const castings = castingsFor(campaign, typed)
  const offered = isInLibrary
    ? castings.filter(({ match }) => match === 'whole').slice(0, 1)
    : castings.slice(0, MOST_OFFERED)
  return offered.flatMap((casting) => asFighters(campaign, casting, chance))
}
