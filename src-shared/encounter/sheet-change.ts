import { LIMITS } from '../limits'
import { findArm } from '../rules/combatant'
import { currentProfile } from '../rules/kaiju'
import type { Arm } from '../rules/profile'
import type { Sheet } from '../rules/sheet'
import type { Intent } from './actions'
import { dropLostReload } from './ammunition'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { attackIntent, defendIntent } from './plans'
import { findFighter } from './roster'
import { likelyArm } from './strikes'

const figuresOf = ({ stun, wound, ranged, shots }: Arm['weapon']): string =>
  [stun.base, stun.value, wound.base, wound.value, ranged, shots].join()

/** A weapon in the same place, with the same figures and a name that is new, has been renamed. */
function renamings(had: Arm[], has: Arm[]): Map<string, string> {
  const lacks = (arms: Arm[], { key }: Arm): boolean => !arms.some((arm) => arm.key === key)
  return new Map(
    had.flatMap((old, place) => {
      const now = has[place]
      const isRenamed =
        now && lacks(has, old) && lacks(had, now) && figuresOf(old.weapon) === figuresOf(now.weapon)
      return isRenamed ? [[old.key, now.key]] : []
    }),
  )
}

/** An adjustment moves by as much as the sheet's does, so that what the GM added to it stays. */
function redeclared(fight: Fight, before: Fighter, fighter: Fighter, intent: Intent, weapon: string): Intent {
  const { rules } = fight
  const moved = (from: Intent, to: Intent): Intent => ({
    ...intent,
    weapon: to.weapon,
    adjustment: Math.max(
      -LIMITS.score,
      Math.min(LIMITS.score, intent.adjustment + to.adjustment - from.adjustment),
    ),
  })
  if (intent.kind === 'defend') return moved(defendIntent(before, rules), defendIntent(fighter, rules))
  if (intent.kind !== 'attack') return intent
  const [old, now] = [findArm(before, intent.weapon ?? '', rules), findArm(fighter, weapon, rules)]
  if (old && now) return moved(attackIntent(old, null, rules), attackIntent(now, null, rules))
  return attackIntent(likelyArm(fight, fighter, findFighter(fight, intent.targetId)), intent.targetId, rules)
}

/** Brings what the fight holds of a fighter's weapons and declaration into line with a new sheet. A total already rolled stands. */
export function followSheet(fight: Fight, fighter: Fighter, oldSheet: Sheet): void {
  const { rules } = fight
  const before = { ...fighter, sheet: oldSheet }
  const renamed = renamings(currentProfile(before, rules).arms, currentProfile(fighter, rules).arms)
  const keyNow = (key: string): string => renamed.get(key) ?? key
  const { task, lastWeapon, core } = fighter
  fighter.stowed = fighter.stowed.map(keyNow)
  fighter.fired = fighter.fired.map(({ weapon, shots }) => ({ weapon: keyNow(weapon), shots }))
  fighter.lastWeapon = lastWeapon && keyNow(lastWeapon)
  if (task?.type === 'muzzle') fighter.task = { ...task, weapon: keyNow(task.weapon) }
  dropLostReload(fighter, rules)
  if (!core.plan) return
  const intents = core.plan.intents.map((intent) =>
    redeclared(fight, before, fighter, intent, keyNow(intent.weapon ?? '')),
  )
  core.plan = { ...core.plan, intents }
}
