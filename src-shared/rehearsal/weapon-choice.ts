import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { attackOdds } from '../rules/attack-odds'
import { readyCombatant, type Combatant } from '../rules/combatant'
import { canHarm } from '../rules/harm'
import { currentProfile } from '../rules/kaiju'
import type { Arm, Profile } from '../rules/profile'
import { newVitals } from '../rules/vitals'

/** Enough to make any attack an Exceptional hit. */
const SURE_HIT = 10_000

export const unhurt = ({ id, sheet, vitals, standsApart }: Fighter): Combatant =>
  readyCombatant(id, { sheet, standsApart, vitals: newVitals({ eruption: vitals.eruption }) })

/** The degrees of Stun and Wound that one attack deals on average. */
function expectedHarm({ rules }: Fight, attacker: Fighter, target: Fighter, arm: Arm, situation = 0): number {
  const how = { style: 'standard', situation } as const
  const { stun, wound } = attackOdds({
    attacker: unhurt(attacker),
    defender: unhurt(target),
    arm,
    how,
    rules,
  })
  return [stun, wound].reduce((sum, odds) => sum + odds.basic + 2 * odds.special + 3 * odds.exceptional, 0)
}

function rank(fight: Fight, attacker: Fighter, target: Fighter): Arm[] {
  const rated = currentProfile(attacker, fight.rules).arms.flatMap((arm) => {
    if (!canHarm(arm, target, fight.rules)) return []
    // The tactical order takes nothing from a weapon but its score.
    if (fight.order === 'tactical') return { arm, worth: arm.score }
    const worth = expectedHarm(fight, attacker, target, arm)
    return worth > 0 || expectedHarm(fight, attacker, target, arm, SURE_HIT) > 0 ? { arm, worth } : []
  })
  const bareLast = ({ arm }: { arm: Arm }): number => Number(arm.implicit)
  return rated.sort((a, b) => bareLast(a) - bareLast(b) || b.worth - a.worth).map(({ arm }) => arm)
}

/** Which weapons can harm whom, best first. Each pairing is worked out once for a whole rehearsal. */
export class WeaponChoice {
  private readonly known = new Map<Profile, Map<Profile, Arm[]>>()

  against(fight: Fight, attacker: Fighter, target: Fighter): Arm[] {
    const [own, other] = [currentProfile(attacker, fight.rules), currentProfile(target, fight.rules)]
    let byTarget = this.known.get(own)
    if (!byTarget) this.known.set(own, (byTarget = new Map<Profile, Arm[]>()))
    let arms = byTarget.get(other)
    if (!arms) byTarget.set(other, (arms = rank(fight, attacker, target)))
    return arms
  }
}
