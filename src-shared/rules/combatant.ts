import type { HouseRules } from './house-rules'
import { currentProfile, type Being } from './kaiju'
import { WRESTLING, type Arm } from './profile'
import { findScore } from './scores'
import type { StyleId } from './styles'

/** What the rules of an attack need to know of someone in a fight. */
export interface Combatant extends Being {
  id: string
  reeling: boolean
  stunnedThrough: number | null
  stance: StyleId
  distraction: number
  defendsWith: string | null
  grappling: readonly string[]
  heldBy: string | null
  stowed: readonly string[]
  takingCover: boolean
}

/** Someone unhindered and ready, with nothing yet done to them in this fight. */
export function readyCombatant(id: string, { sheet, vitals, standsApart }: Being): Combatant {
  return {
    id,
    sheet,
    vitals,
    standsApart,
    reeling: false,
    stunnedThrough: null,
    stance: 'standard',
    distraction: 0,
    defendsWith: null,
    grappling: [],
    heldBy: null,
    stowed: [],
    takingCover: false,
  }
}

export const isPlayer = (being: Being): boolean => being.sheet.role === 'player'
export const isVehicle = (being: Being): boolean => being.sheet.nature === 'vehicle'

export function canDefend(combatant: Combatant): boolean {
  return combatant.vitals.down === null && combatant.stunnedThrough === null
}

export function inGrapplingRange(one: Combatant, other: Combatant): boolean {
  return one.grappling.length > 0 && one.grappling.includes(other.id)
}

export function findArm(being: Being, key: string, rules: HouseRules): Arm | undefined {
  const { arms, powers, wrestling } = currentProfile(being, rules)
  for (const arm of arms) if (arm.key === key) return arm
  for (const arm of powers) if (arm.key === key) return arm
  return key === WRESTLING ? wrestling : undefined
}

/** What someone could attack `target` with, drawn or not. */
export function armsAgainst(attacker: Combatant, target: Combatant | undefined, rules: HouseRules): Arm[] {
  const { arms, wrestling } = currentProfile(attacker, rules)
  const wrestles = target && inGrapplingRange(attacker, target) && !arms.some((arm) => arm.key === WRESTLING)
  return wrestles ? [...arms, wrestling] : arms
}

/** Those, and the powers that they could aim. They cost energy, so none is ever a default. */
export function armsAndPowers(attacker: Combatant, target: Combatant | undefined, rules: HouseRules): Arm[] {
  return [...armsAgainst(attacker, target, rules), ...currentProfile(attacker, rules).powers]
}

/** The score that someone fences with, and whether the weapon that gives it is long. */
export interface Guard {
  name: string
  score: number
  long: boolean
}

/** House rule: unless they choose, the best melee score among the weapons in hand, else Prowess. */
export function guardOf(combatant: Combatant, grappling: boolean, rules: HouseRules): Guard {
  const profile = currentProfile(combatant, rules)
  const chosen = combatant.defendsWith === null ? undefined : findScore(profile.scores, combatant.defendsWith)
  let best: Arm | undefined
  for (const arm of profile.arms) {
    if (arm.weapon.ranged || arm.implicit || combatant.stowed.includes(arm.key)) continue
    if (chosen && arm.scoreName !== chosen.name) continue
    const betterReach = arm.score === best?.score && arm.weapon.long !== grappling
    if (!best || arm.score > best.score || betterReach) best = arm
  }
  const long = best?.weapon.long ?? false
  if (chosen) return { name: chosen.name, score: chosen.score, long }
  if (best && rules.meleeDefence === 'best-weapon') return { name: best.scoreName, score: best.score, long }
  return { name: 'Prowess', score: profile.prowess, long }
}
