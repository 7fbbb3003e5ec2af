import { findArm, isVehicle } from '../rules/combatant'
import { ratingModifiers, severityOf, toughnessModifiers } from '../rules/harm'
import { currentProfile, isGiant } from '../rules/kaiju'
import { modifier, type Modifier } from '../rules/modifiers'
import { conditionOf, coversZone } from '../rules/powers'
import type { Arm } from '../rules/profile'
import type { Test, TestResult } from '../rules/tests'
import type { Severity } from '../rules/vitals'
import { casualtyCount, damageAfter, type DamageState } from '../rules/wreckage'
import { fire } from './ammunition'
import { casualtiesIn, crowdsLeft } from './crowds'
import type { Crowd, Fight, Scenery, Structure } from './fight'
import type { Fighter } from './fighter'
import { breakOff } from './grappling'
import { findFighter, findScenery, findStructure, isThere } from './roster'
import type { Table } from './table'

/** A structure, or a vehicle. */
export type Wreckable = Structure | Fighter

/** What takes a Wound test alone, with no roll to hit. */
export type Smashable = Wreckable | Crowd

/** All that can still be harmed. */
export function standingScenery(fight: Fight): Scenery[] {
  return [...fight.structures.filter(({ damage }) => damage !== 'collapsed'), ...crowdsLeft(fight)]
}

/** What an epic miss may hit, beginning with what stands in its target's zone. */
export function strayTargets(fight: Fight, zoneId: string | null): Scenery[] {
  return standingScenery(fight).sort((a, b) => Number(b.zoneId === zoneId) - Number(a.zoneId === zoneId))
}

/** Offers what a miss may hit instead. `wide` is a miss by a Special margin or worse. */
export function offerStrays(table: Table, by: string, arm: Arm, { zoneId }: Fighter, wide: boolean): void {
  if (coversZone(arm) || conditionOf(arm)) return
  if (wide && arm.weapon.ranged && table.fight.crowds.length > 0)
    table.doNext({ type: 'offer-casualty', by, zoneId })
  if (arm.epic) table.doNext({ type: 'offer-scenery', by, weapon: arm.key, zoneId })
}

export function callForWreck(table: Table, by: string, target: Smashable, test: Test, stray = false): void {
  table.testNext(by, target.id, 'damage' in target ? { type: 'wreck', stray } : { type: 'blast' }, test)
}

export function smash(table: Table, fighter: Fighter, weapon: string, targetId: string | null): void {
  const { fight, rules } = table
  const [arm, target] = [findArm(fighter, weapon, rules), findScenery(fight, targetId)]
  if (!arm || !target) return
  fire(fighter, arm, 1)
  callForWreck(table, fighter.id, target, smashTest(fight, fighter, arm, target))
}

export function findWreckable(fight: Fight, id: string): Wreckable | undefined {
  const fighter = findFighter(fight, id)
  return fighter && isVehicle(fighter) ? fighter : findStructure(fight, id)
}

function against(fight: Fight, acting: Modifier[], target: Smashable): Test {
  const resisting =
    'sheet' in target
      ? toughnessModifiers(target, false, fight.rules)
      : [modifier('Toughness', target.toughness, 'structures')]
  return { acting, resisting, roller: 'acting' }
}

/** House rule: a structure cannot be missed, and hit quality does not apply. */
export function smashTest(fight: Fight, fighter: Fighter, arm: Arm, target: Smashable): Test {
  return against(fight, ratingModifiers(fighter, arm, 'wound', fight.rules), target)
}

/** A giant in reserve, or one that has fled, is not there to fall on anything. */
export function canCrush({ rules }: Fight, fighter: Fighter): boolean {
  return isGiant(fighter, rules) && isThere(fighter)
}

/** A giant's weight or fall. */
export function crushTest(fight: Fight, giant: Fighter, target: Smashable): Test {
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
  const casualties = (): number => ('sheet' in target ? 0 : casualtiesIn(target, table.rules))
  const lostBefore = casualties()
  target.damage = damageLeft(before, severityOf(result.degree, table.rules), stray)
  const damage = target.damage === before ? 'intact' : target.damage
  table.events.push({ type: 'wreck', by, on, result, damage })
  if (casualties() > lostBefore) table.fact('casualties', by, on, casualtyCount(casualties() - lostBefore))
  if ('sheet' in target && target.damage === 'collapsed') breakOff(table, target)
}
