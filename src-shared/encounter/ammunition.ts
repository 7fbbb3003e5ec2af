import { findArm } from '../rules/combatant'
import type { HouseRules } from '../rules/house-rules'
import type { Arm } from '../rules/profile'
import type { Fighter } from './fighter'

export function shotsFired(fighter: Fighter, weapon: string): number {
  return fighter.fired.find((entry) => entry.weapon === weapon)?.shots ?? 0
}

/** Null for a weapon that does not count shots. */
export function shotsLeft(fighter: Fighter, { key, weapon }: Arm): number | null {
  return weapon.shots === null ? null : Math.max(0, weapon.shots - shotsFired(fighter, key))
}

export function withShotsFired(fired: Fighter['fired'], weapon: string, shots: number): Fighter['fired'] {
  const others = fired.filter((entry) => entry.weapon !== weapon)
  return shots > 0 ? [...others, { weapon, shots }] : others
}

export function fire(fighter: Fighter, { key, weapon }: Arm, shots: number): void {
  if (weapon.shots === null) return
  fighter.fired = withShotsFired(fighter.fired, key, Math.min(weapon.shots, shotsFired(fighter, key) + shots))
}

/** Loads so many cartridges, or else fills the weapon. */
export function load(fighter: Fighter, weapon: string, cartridges = Infinity): void {
  fighter.fired = withShotsFired(fighter.fired, weapon, shotsFired(fighter, weapon) - cartridges)
}

/** After a change of sheet: nobody goes on loading a gun that they no longer have. */
export function dropLostReload(fighter: Fighter, rules: HouseRules): void {
  const { task } = fighter
  if (task?.type === 'muzzle' && !findArm(fighter, task.weapon, rules)) fighter.task = null
}
