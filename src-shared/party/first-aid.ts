import type { Character } from '../campaign/character'
import type { CampaignReader } from '../campaign/records'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { firstAidSeconds } from '../encounter/tasks'
import { withAnd } from '../numbers'
import { percent, successChance, testChances } from '../rules/chances'
import { firstAidTest, healerAfter } from '../rules/contests'
import { displayName } from '../rules/sheet'
import { bleedsToDeath } from '../rules/time'
import { crowdedOut, eventsCaution, eventsWithin, killedByClock, type Dying } from './clock'

// What the GM is told before first aid is given, in a fight or outside one.

export function firstAidChance(
  fight: Fight,
  healer: Fighter,
  patient: Fighter,
  seconds = firstAidSeconds(fight, healer, patient),
): string {
  const { rules } = fight
  if ([patient, healer].some((each) => bleedsToDeath(each, seconds, rules))) return 'too late'
  return percent(
    successChance(testChances(firstAidTest(healerAfter(healer, seconds), patient, rules), rules)),
  )
}

/** Empty where an attempt that takes this long costs nobody their life, or their own chance, and reaches no event. */
export function firstAidCaution(campaign: CampaignReader, patient: Character, seconds: number): string {
  const names = (all: Dying[]): string => withAnd(all.map(({ character }) => displayName(character)))
  const dying = killedByClock(campaign, seconds)
  const late = seconds > 0 ? crowdedOut(campaign, patient.id, seconds) : []
  return [
    dying.length > 0 && `${names(dying)} will bleed to death before it is done.`,
    late.length > 0 && `After this, one healer has no time for ${names(late)}.`,
    eventsCaution(eventsWithin(campaign, seconds)),
  ]
    .filter(Boolean)
    .join(' ')
}
