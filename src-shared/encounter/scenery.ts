import { isVehicle } from '../rules/combatant'
import { ratingModifiers, severityOf, toughnessModifiers } from '../rules/harm'
import { currentProfile, isGiant } from '../rules/kaiju'
import { modifier, type Modifier } from '../rules/modifiers'
import type { Arm } from '../rules/profile'
import type { Test, TestResult } from '../rules/tests'
import type { Severity } from '../rules/vitals'
import { damageAfter, type DamageState } from '../rules/wreckage'
import type { Fight, Structure } from './fight'
import type { Fighter } from './fighter'
import { breakOff } from './grappling'
import { findFighter, findStructure, isThere } from './roster'
import type { Table } from './table'

/** A structure, or a vehicle. */
export type Wreckable = Structure | Fighter

export function standingStructures(fight: Fight): Structure[] {
  return fight.structures.filter((structure) => structure.damage !== 'collapsed')
}

export function findWreckable(fight: Fight, id: string): Wreckable | undefined {
  const fighter = findFighter(fight, id)
  return fighter && isVehicle(fighter) ? fighter : findStructure(fight, id)
}

function against(fight: Fight, acting: Modifier[], target: Wreckable): Test {
  const resisting =
    'sheet' in target
      ? toughnessModifiers(target, false, fight.rules)
      : [modifier('Toughness', target.toughness, 'structures')]
  return { acting, resisting, roller: 'acting' }
}

/** House rule: a structure cannot be missed, and hit quality does not apply. */
export function smashTest(fight: Fight, fighter: Fighter, arm: Arm, target: Wreckable): Test {
  return against(fight, ratingModifiers(fighter, arm, 'wound', fight.rules), target)
}

/** A giant in reserve, or one that has fled, is not there to fall on anything. */
export function canCrush({ rules }: Fight, fighter: Fighter): boolean {
  return isGiant(fighter, rules) && isThere(fighter)
}

/** A giant's weight or fall. */
export function crushTest(fight: Fight, giant: Fighter, target: Wreckable): Test {
  return against(
    fight,
    [modifier('Strength', currentProfile(giant, fight.rules).strength, 'structures')],
    target,
  )
}

/** What a stray epic attack hits is left at least damaged. */
export const damageLeft = (before: DamageState, severity: Severity | null, stray: boolean): DamageState =>
  damageAfter(before, severity ?? (stray ? 'basic' : null))

export function resolveWreck(table: Table, by: string, on: string, stray: boolean, result: TestResult): void {
  const target = findWreckable(table.fight, on)
  if (!target) return
  const before = target.damage
  target.damage = damageLeft(before, severityOf(result.degree, table.rules), stray)
  const damage = target.damage === before ? 'intact' : target.damage
  table.events.push({ type: 'wreck', by, on, result, damage })
  if ('sheet' in target && target.damage === 'collapsed') breakOff(table, target)
}
