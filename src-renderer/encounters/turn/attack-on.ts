import type { Attack } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { findFighter } from '@shared/encounter/roster'
import { allowsStyle, burstsFor, likelyArm, sharedCover, splitsWith } from '@shared/encounter/strikes'
import { armsAgainst } from '@shared/rules/combatant'
import { spareEnergy } from '@shared/rules/kaiju'
import { WRESTLING } from '@shared/rules/profile'
import type { Choices } from '../../fights/held-choices'

/** The chosen attack on this target. Choices that do not suit the weapon fall away. */
export function attackOn(fight: Fight, attacker: Fighter, target: Fighter, chosen: Choices): Attack {
  const arms = armsAgainst(attacker, target, fight.rules)
  const arm = arms.find(({ key }) => key === chosen.weapon) ?? likelyArm(fight, attacker, target)
  const wanted = chosen.style ?? attacker.turn.openingDue ?? 'standard'
  const { ranged } = arm.weapon
  const burst = burstsFor(fight, attacker, arm).find((shots) => shots === chosen.burst)
  const { location, unaware, situation, extraDamage } = chosen
  const primal = Math.min(chosen.primal ?? 0, spareEnergy(attacker, 'primal'))
  const second = findFighter(fight, chosen.secondTargetId ?? null)
  const secondTargetId = splitsWith(burst, target, second) ? second?.id : undefined
  const cover = sharedCover([target.id, secondTargetId ?? []].flat().map((id) => chosen.covers?.[id]))
  return {
    ...{ location, unaware, situation, extraDamage, primal, burst, secondTargetId },
    type: 'attack',
    targetId: target.id,
    weapon: arm.key,
    style: allowsStyle(fight, arm, wanted) ? wanted : 'standard',
    range: ranged ? chosen.range : undefined,
    cover: ranged && cover > 0 ? cover : undefined,
    forHold: arm.key === WRESTLING ? chosen.forHold : undefined,
  }
}
