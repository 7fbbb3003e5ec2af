import { armsAgainst, findArm } from '../rules/combatant'
import { canHarm } from '../rules/harm'
import { currentProfile, isInEruptedForm } from '../rules/kaiju'
import type { Arm } from '../rules/profile'
import { STYLE_IDS, STYLES, type StyleId } from '../rules/styles'
import { BURSTS, SPLIT_BURST, type Circumstances, type Strike } from '../rules/to-hit'
import { targetsOf, type Attack } from './actions'
import { shotsLeft } from './ammunition'
import { isFullPhased, type Fight } from './fight'
import { openingDueOf, type Fighter } from './fighter'
import { canStrike, coverFromShot, rangeOfShot, stepToward } from './map/reach'
import { findFighter, isStanding } from './roster'

/** An attack in the rules' terms. If the weapon has gone since it was declared, bare hands make it. */
export function strikeOf(fight: Fight, attacker: Fighter, defender: Fighter, attack: Attack): Strike {
  const { rules } = fight
  const arm = findArm(attacker, attack.weapon, rules) ?? currentProfile(attacker, rules).wrestling
  // A burst that is split between two targets earns no bonus.
  let how: Circumstances = attack.secondTargetId === undefined ? attack : { ...attack, burst: undefined }
  if (arm.weapon.ranged && (fight.map || fight.ranges.length + fight.covers.length > 0)) {
    // House rule: the neighbours that a split burst is aimed at share the better cover of the two.
    const targets = [defender, ...targetsOf(attack).flatMap((id) => findFighter(fight, id) ?? [])]
    const cover = Math.max(...targets.map((target) => coverFromShot(fight, attacker, target)))
    how = { ...how, range: rangeOfShot(fight, attacker, defender), cover }
  }
  return { attacker, defender, arm, how, rules }
}

export function isReady(fighter: Fighter, arm: Arm): boolean {
  return !fighter.stowed.includes(arm.key) && shotsLeft(fighter, arm) !== 0
}

/** On a map: the weapons that get to the target from here, else those that a walk would bring to bear. */
function handiest(fight: Fight, fighter: Fighter, target: Fighter, arms: Arm[]): Arm[] {
  const fromHere = arms.filter((arm) => canStrike(fight, fighter, target, arm))
  if (fromHere.some(({ implicit }) => !implicit)) return fromHere
  return arms.filter((arm) => fromHere.includes(arm) || stepToward(fight, fighter, target, arm))
}

/** The weapon last used; else the first that can harm the target; else the first. A declared opening needs a gun. */
export function likelyArm(fight: Fight, fighter: Fighter, target: Fighter | undefined): Arm {
  const { rules } = fight
  const all = armsAgainst(fighter, target, rules)
  const guns = openingDueOf(fighter) ? all.filter(({ weapon }) => weapon.ranged) : []
  const arms = guns.length > 0 ? guns : all
  const harmful = arms.filter((arm) => !target || canHarm(arm, target, rules))
  const useful = target && fight.map ? handiest(fight, fighter, target, harmful) : harmful
  const last = useful.find((arm) => arm.key === fighter.lastWeapon)
  // A giant has no use for the knife that its small form carries.
  const borrows = isInEruptedForm(fighter) && fighter.sheet.erupted?.weapons.length === 0
  return (
    last ??
    (borrows ? useful.find(({ epic }) => epic) : undefined) ??
    useful[0] ??
    arms[0] ??
    currentProfile(fighter, rules).wrestling
  )
}

export function counterattack(target: Fighter, weapon: string, forHold = false): Attack {
  return { type: 'attack', targetId: target.id, weapon, style: 'standard', counter: true, forHold }
}

/** A counterattack is made with a melee weapon in hand, or fists. The one that they fight with comes first. */
export function counterArms({ rules }: Fight, fighter: Fighter, target: Fighter): Arm[] {
  const arms: Arm[] = []
  for (const arm of armsAgainst(fighter, target, rules)) {
    if (arm.weapon.ranged || !isReady(fighter, arm)) continue
    if (arm.key === fighter.lastWeapon) arms.unshift(arm)
    else arms.push(arm)
  }
  return arms
}

/** The styles other than a called shot are paid for in lag, so only the full phased order has them. */
export function allowsStyle(fight: Fight, arm: Arm, style: StyleId): boolean {
  if (arm.power) return style === 'standard'
  const { weapons } = STYLES[style]
  if (weapons === 'any') return true
  return isFullPhased(fight) && weapons === (arm.weapon.ranged ? 'ranged' : 'melee')
}

export function stylesFor(fight: Fight, arm: Arm): StyleId[] {
  return STYLE_IDS.filter((style) => allowsStyle(fight, arm, style))
}

/** The bursts that a weapon can fire, with the shots that are in it. */
export function burstsFor({ rules }: Fight, fighter: Fighter, arm: Arm): (typeof BURSTS)[number][] {
  const { ranged, auto } = arm.weapon
  if (!ranged || arm.power || (rules.burstsNeedAuto && !auto)) return []
  // An empty gun is reloaded first, and the attack that was set up waits for that.
  const shots = shotsLeft(fighter, arm) || (arm.weapon.shots ?? Infinity)
  return BURSTS.filter((burst) => burst <= shots)
}

/** A burst is split only where it is long enough, and only with someone else who still stands in the same zone. */
export function splitsWith(burst: Attack['burst'], target: Fighter, second: Fighter | undefined): boolean {
  return (
    burst === SPLIT_BURST &&
    second !== undefined &&
    second !== target &&
    second.zoneId === target.zoneId &&
    isStanding(second)
  )
}
