import { isVehicle } from '../rules/combatant'
import { currentProfile } from '../rules/kaiju'
import { displayName } from '../rules/sheet'
import { areFoes, isNeutral } from './alliances'
import { areCopies, presentName } from './appearance'
import type { Crowd, Fight, FighterIn, Scenery, Structure } from './fight'
import type { Fighter } from './fighter'
import { bordersBetween, type Crossing } from './map/geometry'

export function findFighter<F extends Fight>(fight: F, id: string | null): FighterIn<F> | undefined {
  if (id !== null) for (const fighter of fight.fighters) if (fighter.id === id) return fighter
  return undefined
}

/** Whose energy and eruption a fighter's are: a summoned kaiju's summoner's, and anyone else's own. */
export const hostOf = (fight: Fight, fighter: Fighter): Fighter =>
  findFighter(fight, fighter.summonerId) ?? fighter

export function findStructure(fight: Fight, id: string | null): Structure | undefined {
  return fight.structures.find((structure) => structure.id === id)
}

export const findCrowd = (fight: Fight, id: string | null): Crowd | undefined =>
  fight.crowds.find((crowd) => crowd.id === id)

export const findScenery = (fight: Fight, id: string | null): Scenery | undefined =>
  findStructure(fight, id) ?? findCrowd(fight, id)

/** Structures and crowds of one name are numbered. */
export function sceneryLabel(
  { structures, crowds }: Pick<Fight, 'structures' | 'crowds'>,
  thing: Scenery,
): string {
  const name = displayName(thing)
  const twins = [...structures, ...crowds].filter((other) => displayName(other) === name)
  return twins.length > 1 ? `${name} ${twins.findIndex(({ id }) => id === thing.id) + 1}` : name
}

/** Copies of one character are numbered; a lone or a renamed fighter is not. */
export function labelOf(fight: Fight, fighter: Fighter): string {
  const name = presentName(fighter)
  if (name === fighter.renamed) return name
  const hasTwin = fight.fighters.some(
    (other) => other.id !== fighter.id && areCopies(fighter, other) && !other.renamed,
  )
  return hasTwin ? `${name} ${fighter.copy}` : name
}

/** The name of a fighter, a structure or a crowd. */
export function nameOf(fight: Fight, id: string): string {
  const fighter = findFighter(fight, id)
  if (fighter) return labelOf(fight, fighter)
  const thing = findScenery(fight, id)
  return thing ? sceneryLabel(fight, thing) : 'Someone'
}

/** By id, the GM's names for all that an action can be aimed at: fighters, scenery and zones. */
export function gmLabels(fight: Fight): Map<string, string> {
  return new Map([
    ...[...fight.fighters, ...fight.structures, ...fight.crowds].map(
      ({ id }) => [id, nameOf(fight, id)] as const,
    ),
    ...(fight.map?.zones ?? []).map((zone) => [zone.id, displayName(zone)] as const),
  ])
}

/** Dead, knocked out, wrecked, fled or surrendered. */
export function isOut({ vitals, presence, damage }: Fighter): boolean {
  return vitals.down !== null || damage === 'collapsed' || presence === 'fled' || presence === 'surrendered'
}

/** On the field and not out. */
export function isStanding(fighter: Fighter): boolean {
  return fighter.presence === 'present' && !isOut(fighter)
}

/** On the scene, in whatever state. */
export const isThere = ({ presence }: Fighter): boolean => presence !== 'waiting' && presence !== 'fled'

export function canAct(fighter: Fighter): boolean {
  return isStanding(fighter) && fighter.stunnedThrough === null && fighter.task === null
}

/** Neutrals can act, but only when the GM gives them a turn. */
export const takesTurns = (fight: Field, fighter: Fighter): boolean =>
  canAct(fighter) && !isNeutral(fight, fighter)

/** Reinforcements are as secret as the hidden, until they arrive. */
export const isSeen = ({ hidden, presence }: Fighter): boolean => !hidden && presence !== 'waiting'

export const isDisguised = ({ alias }: Fighter): boolean => alias.trim() !== ''

/** Whether the players can see a fighter, and for what they are. */
export const isKnown = (fighter: Fighter): boolean => isSeen(fighter) && !isDisguised(fighter)

/** Enough of a fight to tell who is against whom. */
export interface Field extends Pick<Fight, 'sides' | 'map' | 'rules'> {
  fighters: readonly Fighter[]
}

/** Whether no two foes are left, counting reinforcements that will come by themselves. */
export function isDecided(fight: Field): boolean {
  let first: Fighter | undefined
  for (const fighter of fight.fighters) {
    if (isOut(fighter) || (fighter.presence === 'waiting' && fighter.arrives === null)) continue
    if (first && areFoes(fight, first, fighter)) return false
    if (!first && !isNeutral(fight, fighter)) first = fighter
  }
  return true
}

export function foesOf(fight: Field, fighter: Fighter): Fighter[] {
  return fight.fighters.filter((other) => areFoes(fight, fighter, other) && isStanding(other))
}

/** Nobody would choose a foe who is in hiding, while there is another. */
function noticed(foes: Fighter[]): Fighter[] {
  const seen = foes.filter(isSeen)
  return seen.length > 0 ? seen : foes
}

/** On a map, the foes who are the fewest borders away: on foot, or for a shooter by sight. */
function nearest({ map, rules }: Field, fighter: Fighter, foes: Fighter[]): Fighter[] {
  if (!map) return foes
  const { arms, giant } = currentProfile(fighter, rules)
  const shoots = arms.some(({ weapon }) => weapon.ranged)
  const away = (crossing: Crossing): number[] =>
    foes.map(({ zoneId }) => bordersBetween(map, fighter.zoneId, zoneId, crossing))
  const inSight = shoots ? away('sight') : []
  const distances = inSight.some(Number.isFinite) ? inSight : away(giant ? 'any' : 'way')
  const least = Math.min(...distances)
  return foes.filter((_, place) => distances[place] === least)
}

/** Their last target; else, of the nearest foes, whoever last attacked them; else the one with the fewest attackers. */
export function likelyTarget(fight: Field, fighter: Fighter): Fighter | undefined {
  const all = foesOf(fight, fighter)
  const last = all.find((foe) => foe.id === fighter.lastTargetId)
  if (last) return last
  const foes = nearest(fight, fighter, noticed(all))
  const engaged = foes.find((foe) => foe.lastTargetId === fighter.id)
  if (engaged) return engaged
  let [freest, fewest] = [foes[0], Infinity]
  for (const foe of foes) {
    let attackers = 0
    for (const other of fight.fighters) if (other.lastTargetId === foe.id && isStanding(other)) attackers++
    if (attackers === 0) return foe
    if (attackers < fewest) [freest, fewest] = [foe, attackers]
  }
  return freest
}

/** The other standing copies of an extra on its side. Those in hiding are a gang of their own. */
export function gangOf<F extends Fight>(fight: F, fighter: Fighter): FighterIn<F>[] {
  if (fighter.sheet.role !== 'extra') return []
  return fight.fighters.filter(
    (other) =>
      other.id !== fighter.id &&
      areCopies(fighter, other) &&
      other.sideId === fighter.sideId &&
      other.hidden === fighter.hidden &&
      canAct(other),
  )
}

export const vehiclesOf = ({ fighters }: Fight): string[] => fighters.filter(isVehicle).map(({ id }) => id)

/** Neutral sides are left out. */
export function sidesStanding({ sides, fighters }: Fight): Fight['sides'] {
  return sides.filter(
    (side) => !side.neutral && fighters.some((fighter) => fighter.sideId === side.id && isStanding(fighter)),
  )
}
