import type { Character } from '../campaign/character'
import type { CampaignReader } from '../campaign/records'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { namedFighters } from '../party/engaged'
import type { HistoryLine } from '../party/history'
import { conditionName, woundNames } from '../party/vitals'
import { bleedsOutIn, duration } from '../rules/injury'
import { ENERGY_NAMES } from '../rules/kaiju'
import type { Vitals } from '../rules/vitals'

/** What a named character takes away from a fight. */
export interface WriteBack {
  character: Character
  fighter: Fighter
  /** How the fight's state differs from the sheet's. */
  changes: HistoryLine[]
}

/** What is in `items` and not in `others`, each of those matching one. */
function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const left = others.map(keyOf)
  return items.filter((item) => {
    const at = left.indexOf(keyOf(item))
    return at < 0 || left.splice(at, 1).length === 0
  })
}

function changesBetween(before: Vitals, after: Vitals): HistoryLine[] {
  const lines: HistoryLine[] = []
  const tell = (about: HistoryLine['about'], text: string): void => void lines.push({ about, text })
  const list = (about: HistoryLine['about'], lead: string, names: string[]): void => {
    if (names.length > 0) tell(about, `${lead}: ${names.join(', ')}`)
  }
  const woundsOnly = (one: Vitals, other: Vitals): string[] =>
    woundNames(without(one.wounds, other.wounds, (wound) => wound.severity))
  const conditionsOnly = (one: Vitals, other: Vitals): string[] =>
    without(one.conditions, other.conditions, conditionName).map(conditionName)

  list('wound', 'Took', woundsOnly(after, before))
  list('wound', 'Healed', woundsOnly(before, after))
  const [wasLeft, left] = [bleedsOutIn(before), bleedsOutIn(after)]
  if (left !== null && left !== wasLeft) tell('wound', `Bleeding, with ${duration(left)} to live`)
  if (left === null && wasLeft !== null && after.down !== 'dead') tell('wound', 'Stopped bleeding')
  if (before.down === 'dead' && after.down !== 'dead') tell('wound', 'Alive again')
  else if (after.down !== before.down)
    tell('wound', after.down === 'dead' ? 'Died' : after.down ? 'Knocked out' : 'Came round')
  list('other', 'Now', conditionsOnly(after, before))
  list('other', 'No longer', conditionsOnly(before, after))
  for (const [pool, name] of Object.entries({ karma: 'Karma', ...ENERGY_NAMES })) {
    const [from, to] = [before, after].map((vitals) => vitals[pool as 'karma' | keyof typeof ENERGY_NAMES])
    if (from !== to) tell(pool === 'karma' ? 'karma' : 'energy', `${name} from ${from} to ${to}`)
  }
  if (!before.eruption !== !after.eruption && after.down !== 'dead')
    tell('energy', after.eruption ? 'Still erupted' : 'The eruption ended')
  return lines
}

/** Extras carry nothing away, and nor does anyone who has left the library. */
export function writeBacks(campaign: CampaignReader, fight: Fight): WriteBack[] {
  return namedFighters(fight).flatMap((fighter) => {
    const character = campaign.get('character', fighter.characterId)
    if (!character || character.role === 'extra') return []
    return { character, fighter, changes: changesBetween(character.vitals, fighter.vitals) }
  })
}

/** The sheet says that they are dead and the fight does not, most likely because they died in another. */
export const wouldRevive = ({ character, fighter }: WriteBack): boolean =>
  character.vitals.down === 'dead' && fighter.vitals.down !== 'dead'
