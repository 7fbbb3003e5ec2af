import { isVehicle } from '../rules/combatant'
import { displayName } from '../rules/sheet'
import type { Fight, FighterIn, Structure } from './fight'
import type { Fighter } from './fighter'

export function findFighter<F extends Fight>(fight: F, id: string | null): FighterIn<F> | undefined {
  if (id !== null) for (const fighter of fight.fighters) if (fighter.id === id) return fighter
  return undefined
}

export function findStructure(fight: Fight, id: string | null): Structure | undefined {
  return fight.structures.find((structure) => structure.id === id)
}

/** Copies of one character are numbered; a lone or a renamed fighter is not. */
export function labelOf(fight: Fight, fighter: Fighter): string {
  if (fighter.renamed) return fighter.renamed
  const hasTwin = fight.fighters.some(
    (other) => other.id !== fighter.id && other.characterId === fighter.characterId && !other.renamed,
  )
  return hasTwin ? `${displayName(fighter.sheet)} ${fighter.copy}` : displayName(fighter.sheet)
}

/** The name of a fighter or a structure. */
export function nameOf(fight: Fight, id: string): string {
  const fighter = findFighter(fight, id)
  if (fighter) return labelOf(fight, fighter)
  const structure = findStructure(fight, id)
  return structure ? displayName(structure) : 'Someone'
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

/** Reinforcements are as secret as the hidden, until they arrive. */
export const isSeen = ({ hidden, presence }: Fighter): boolean => !hidden && presence !== 'waiting'

export const isDisguised = ({ alias }: Fighter): boolean => alias.trim() !== ''

/** Whether the players can see a fighter, and for what they are. */
export const isKnown = (fighter: Fighter): boolean => isSeen(fighter) && !isDisguised(fighter)

/** Enough of a fight to tell who is against whom. */
export interface Field {
  fighters: readonly Fighter[]
}

/** Whether at most one side is left, counting reinforcements that will come by themselves. */
export function isDecided(fight: Field): boolean {
  let sideId: string | undefined
  for (const fighter of fight.fighters) {
    if (isOut(fighter) || (fighter.presence === 'waiting' && fighter.arrives === null)) continue
    if (sideId !== undefined && fighter.sideId !== sideId) return false
    sideId = fighter.sideId
  }
  return true
}

export function foesOf(fight: Field, fighter: Fighter): Fighter[] {
  return fight.fighters.filter((other) => other.sideId !== fighter.sideId && isStanding(other))
}

/** Nobody would choose a foe who is in hiding, while there is another. */
function noticed(foes: Fighter[]): Fighter[] {
  const seen = foes.filter(isSeen)
  return seen.length > 0 ? seen : foes
}

/** Their last target; else whoever last attacked them; else the foe with the fewest attackers. */
export function likelyTarget(fight: Field, fighter: Fighter): Fighter | undefined {
  const all = foesOf(fight, fighter)
  const last = all.find((foe) => foe.id === fighter.lastTargetId)
  if (last) return last
  const foes = noticed(all)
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
      other.characterId === fighter.characterId &&
      other.sideId === fighter.sideId &&
      other.hidden === fighter.hidden &&
      canAct(other),
  )
}

export const vehiclesOf = ({ fighters }: Fight): string[] => fighters.filter(isVehicle).map(({ id }) => id)

export function sidesStanding({ sides, fighters }: Fight): Fight['sides'] {
  return sides.filter((side) => fighters.some((fighter) => fighter.sideId === side.id && isStanding(fighter)))
}
