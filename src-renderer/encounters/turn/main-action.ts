import { canDistract, canStrike, stepToward } from '@shared/encounter/map/reach'
import { displayName } from '@shared/rules/sheet'
import type { Action } from '@shared/encounter/actions'
import { attackOn, type Aim } from '@shared/encounter/aim'
import { shotsLeft } from '@shared/encounter/ammunition'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { labelOf } from '@shared/encounter/roster'
import { strikeOf } from '@shared/encounter/strikes'
import { holdChance } from '@shared/rules/attack-odds'
import { percent } from '@shared/rules/chances'
import { canHarm } from '@shared/rules/harm'
import { isGiant } from '@shared/rules/kaiju'

export interface NamedAction {
  text: string
  action: Action
}

export const PASS: Action = { type: 'other', text: '' }

/** The one obvious thing to do, which Enter does: the chosen attack, or what must come before it. */
export function mainAction(fight: Fight, fighter: Fighter, { target, chosen }: Aim): NamedAction {
  if (fighter.heldBy) return { text: 'Try to escape', action: { type: 'escape' } }
  if (!target) return { text: 'Pass', action: PASS }
  const attack = attackOn(fight, fighter, target, chosen)
  const strike = strikeOf(fight, fighter, target, attack)
  const { arm } = strike
  const weapon = arm.key
  if (fighter.stowed.includes(weapon))
    return { text: `Draw the ${weapon}`, action: { type: 'draw', weapon, from: 'holster' } }
  if (shotsLeft(fighter, arm) === 0)
    return { text: `Reload the ${weapon}`, action: { type: 'reload', weapon } }
  if (
    !arm.power &&
    !canHarm(arm, target, fight.rules) &&
    isGiant(target, fight.rules) &&
    canDistract(fight, fighter, target)
  ) {
    return {
      text: `Distract ${labelOf(fight, target)}`,
      action: { type: 'distract', targetId: target.id, penalty: 1 },
    }
  }
  if (!canStrike(fight, fighter, target, arm)) {
    const zone = stepToward(fight, fighter, target, arm)
    return zone
      ? { text: `Move to ${displayName(zone)}`, action: { type: 'move', zoneId: zone.id } }
      : { text: `Pass: no way to ${labelOf(fight, target)}`, action: PASS }
  }
  if (arm.power) return { text: `${weapon} on ${labelOf(fight, target)}`, action: attack }
  if (attack.forHold)
    return { text: `Take hold of ${labelOf(fight, target)} (${percent(holdChance(strike))})`, action: attack }
  return { text: `Attack ${labelOf(fight, target)}`, action: attack }
}
