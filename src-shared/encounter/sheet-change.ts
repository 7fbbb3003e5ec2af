import { currentProfile } from '../rules/kaiju'
import type { Arm } from '../rules/profile'
import type { Sheet } from '../rules/sheet'
import { withWeaponRenamed } from './actions'
import { dropLostReload } from './ammunition'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { orderOf } from './orders'
import type { Step } from './steps'

const figuresOf = ({ stun, wound, ranged, shots }: Arm['weapon']): string =>
  [stun.base, stun.value, wound.base, wound.value, ranged, shots].join()

const lacks = (arms: Arm[], key: string): boolean => !arms.some((arm) => arm.key === key)

/** A weapon in the same place, with the same figures and a name that is new, has been renamed. */
function renamings(had: Arm[], has: Arm[]): Map<string, string> {
  return new Map(
    had.flatMap((old, place) => {
      const now = has[place]
      const isRenamed =
        now && lacks(has, old.key) && lacks(had, now.key) && figuresOf(old.weapon) === figuresOf(now.weapon)
      return isRenamed ? [[old.key, now.key]] : []
    }),
  )
}

/** An action that waits on a roll or an interruption goes on with the same weapon. */
function renameInWaiting(fight: Fight, fighterId: string, keyNow: (key: string) => string): void {
  const rename = <T extends object>(part: T): T => withWeaponRenamed(part, keyNow)
  fight.steps = fight.steps.map((step): Step => {
    if (!('by' in step) || step.by !== fighterId) return step
    if (step.type === 'test' && step.purpose.type === 'to-hit')
      return { ...step, purpose: { ...step.purpose, attack: rename(step.purpose.attack) } }
    if ('attack' in step) return { ...step, attack: rename(step.attack) }
    return 'action' in step ? { ...step, action: rename(step.action) } : rename(step)
  })
}

/** Brings what the fight holds of a fighter's weapons and declaration into line with a new sheet. */
export function followSheet(fight: Fight, fighter: Fighter, oldSheet: Sheet): void {
  const { rules } = fight
  const before = { ...fighter, sheet: oldSheet }
  const [had, has] = [currentProfile(before, rules).arms, currentProfile(fighter, rules).arms]
  const renamed = renamings(had, has)
  const keyNow = (key: string): string => renamed.get(key) ?? key
  // A weapon of the other form is in neither list, and stays as it is.
  const isKept = (key: string): boolean => !lacks(has, keyNow(key)) || lacks(had, key)
  const { task, lastWeapon } = fighter
  fighter.stowed = fighter.stowed.filter(isKept).map(keyNow)
  fighter.fired = fighter.fired.flatMap(({ weapon, shots }) =>
    isKept(weapon) ? { weapon: keyNow(weapon), shots } : [],
  )
  renameInWaiting(fight, fighter.id, keyNow)

  fighter.lastWeapon = lastWeapon && keyNow(lastWeapon)
  if (task?.type === 'muzzle') fighter.task = { ...task, weapon: keyNow(task.weapon) }
  dropLostReload(fighter, rules)
  fight.setUps = fight.setUps.map((setUp) =>
    setUp.fighterId === fighter.id ? { ...setUp, choices: withWeaponRenamed(setUp.choices, keyNow) } : setUp,
  )
  orderOf(fight).rearm(fight, before, fighter, keyNow)
}
