import { armsAndPowers } from '../rules/combatant'
import { spareEnergy } from '../rules/kaiju'
import { WRESTLING } from '../rules/profile'
import type { Attack, Choices } from './actions'
import { areFoes } from './alliances'
import type { Fight } from './fight'
import { openingDueOf, type Fighter } from './fighter'
import { findFighter, hostOf, isSeen, isStanding, likelyTarget } from './roster'
import { choicesOf } from './set-ups'
import { allowsStyle, burstsFor, likelyArm, splitsWith } from './strikes'
import { currentIntent } from './tactical/plans'

/** The chosen attack on this target. Choices that do not suit the weapon fall away. */
export function attackOn(fight: Fight, attacker: Fighter, target: Fighter, chosen: Choices): Attack {
  const arms = armsAndPowers(attacker, target, fight.rules)
  const arm = arms.find(({ key }) => key === chosen.weapon) ?? likelyArm(fight, attacker, target)
  const wanted = chosen.style ?? openingDueOf(attacker) ?? 'standard'

  const burst = burstsFor(fight, attacker, arm).find((shots) => shots === chosen.burst)
  const { location, unaware, situation, extraDamage } = chosen
  const primal = Math.min(chosen.primal ?? 0, spareEnergy(hostOf(fight, attacker), 'primal'))
  const second = findFighter(fight, chosen.secondTargetId ?? null)
  const secondTargetId = splitsWith(burst, target, second) ? second?.id : undefined
  return {
    ...{ location, unaware, situation, extraDamage, primal, burst, secondTargetId },
    type: 'attack',
    targetId: target.id,
    weapon: arm.key,
    style: allowsStyle(fight, arm, wanted) ? wanted : 'standard',
    forHold: arm.key === WRESTLING ? chosen.forHold : undefined,
  }
}

/** The attack that the acting fighter would make now: what the GM has chosen, and likely defaults for the rest. */
export interface Aim {
  /** Whether a target is there to be chosen now. */
  choosing: boolean
  chosen: Choices
  target: Fighter | undefined
}

/** The target that was declared; or a foe who was cut in on, whom the holder most likely means to stop. */
function expectedTarget(fight: Fight, acting: Fighter): Fighter | undefined {
  if (fight.order === 'tactical') return findFighter(fight, currentIntent(fight)?.targetId ?? null)
  const other = findFighter(fight, fight.interrupted.at(-1)?.fighterId ?? null)
  return other && areFoes(fight, other, acting) && isSeen(other) ? other : undefined
}

export function aimOf(fight: Fight): Aim {
  const acting = findFighter(fight, fight.actingId)
  const chosen = choicesOf(fight, fight.actingId)
  if (!acting) return { choosing: false, chosen, target: undefined }
  const holder = findFighter(fight, acting.heldBy)
  const picked = holder ?? findFighter(fight, chosen.targetId ?? null)
  const expected = expectedTarget(fight, acting)
  const target =
    [picked, expected && isStanding(expected) ? expected : undefined].find(
      (each) => each && each !== acting,
    ) ?? likelyTarget(fight, acting)
  const mayAttack = fight.order === 'tactical' ? currentIntent(fight)?.kind === 'attack' : !holder
  return { choosing: mayAttack && fight.steps.length === 0, chosen, target }
}
