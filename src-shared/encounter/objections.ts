import { findArm, inGrapplingRange } from '../rules/combatant'
import { bleedsOutIn } from '../rules/injury'
import { isGiant, talkerLacks } from '../rules/kaiju'
import { WRESTLING, type Arm } from '../rules/profile'
import { STYLES } from '../rules/styles'
import { SPLIT_BURST } from '../rules/to-hit'
import type { Action, Attack } from './actions'
import { shotsLeft } from './ammunition'
import { isSummoned } from './appearance'
import { canShoot } from './countdown/initiative'
import type { Fight } from './fight'
import { openingDueOf, type Fighter } from './fighter'
import {
  moveObjection,
  outOfSight,
  reachObjection,
  takeCoverObjection,
  touchObjection,
} from './map/objections'
import { canDistract } from './map/reach'
import { costObjection } from './powers'
import { forbidden, impossible, type Refusal } from './refusal'
import { findFighter, findScenery, hostOf, isOut, isThere, labelOf } from './roster'
import { allowsStyle } from './strikes'

const GONE = impossible('That target is no longer in the fight.')

function weaponObjection(fight: Fight, fighter: Fighter, arm: Arm, shots: number): Refusal | null {
  if (fighter.stowed.includes(arm.key))
    return forbidden(`${labelOf(fight, fighter)} has not drawn the ${arm.key}.`)
  return shotsObjection(fighter, arm, shots)
}

export function shotsObjection(fighter: Fighter, arm: Arm, shots: number): Refusal | null {
  const left = shotsLeft(fighter, arm)
  if (left === null || left >= shots) return null
  return forbidden(left === 0 ? `The ${arm.key} is empty.` : `The ${arm.key} has only ${left} left.`)
}

function attackObjection(
  fight: Fight,
  fighter: Fighter,
  arm: Arm,
  target: Fighter,
  attack: Attack,
): Refusal | null {
  if (attack.secondTargetId !== undefined) {
    const second = findFighter(fight, attack.secondTargetId)
    if (!second || second === target || second === fighter)
      return impossible('A split burst needs a second target.')
    if (attack.burst !== SPLIT_BURST)
      return forbidden(`Only a burst of ${SPLIT_BURST} can be split between two targets.`)
    if (second.zoneId !== target.zoneId)
      return forbidden('The two targets of a split burst must be in one zone.')
  }
  const host = hostOf(fight, fighter)
  if ((attack.primal ?? 0) > host.vitals.primal) {
    return impossible(`${labelOf(fight, host)} has only ${host.vitals.primal} Primal.`)
  }
  if (isOut(target)) return forbidden(`${labelOf(fight, target)} is already out of the fight.`)
  if (!allowsStyle(fight, arm, attack.style)) {
    return forbidden(`The ${STYLES[attack.style].name} style is not open to this attack in this order.`)
  }
  if (attack.burst && !arm.weapon.auto && fight.rules.burstsNeedAuto)
    return forbidden(`The ${arm.key} cannot fire bursts.`)
  if (arm.key === WRESTLING && !inGrapplingRange(fighter, target))
    return forbidden('Wrestling needs grappling range.')
  if (attack.forHold && arm.key !== WRESTLING) return forbidden('Only a wrestler can take a hold.')
  return (
    reachObjection(fight, fighter, target, arm) ??
    costObjection(fight, fighter, arm, attack.primal) ??
    weaponObjection(fight, fighter, arm, attack.burst ?? 1)
  )
}

export function smashObjection(
  fight: Fight,
  fighter: Fighter,
  targetId: string | null,
  arm: Arm,
): Refusal | null {
  const target = findScenery(fight, targetId)
  if (!target) return GONE
  if (arm.power) return impossible('A power is aimed at a fighter.')
  if (arm.epic) return reachObjection(fight, fighter, target, arm)
  return forbidden(
    `Only epic damage ${'damage' in target ? 'harms a structure' : 'strikes a whole crowd'}, and this attack is mundane.`,
  )
}

/** The stunned cannot act, even where it would cost no turn. */
export const stunObjection = (fight: Fight, fighter: Fighter): Refusal | null =>
  fighter.stunnedThrough === null ? null : forbidden(`${labelOf(fight, fighter)} is stunned.`)

export function comeDownObjection(fight: Fight, talker: Fighter, kaiju: Fighter): Refusal | null {
  if (isSummoned(talker) || isSummoned(kaiju))
    return impossible('A summoned kaiju’s eruption is its summoner’s.')
  if (!kaiju.vitals.eruption) return impossible(`${labelOf(fight, kaiju)} is not erupted.`)
  if (talker === kaiju) return stunObjection(fight, kaiju)
  if (!isThere(kaiju) || kaiju.vitals.down)
    return forbidden(`${labelOf(fight, kaiju)} cannot hear ${labelOf(fight, talker)}.`)
  const lack = talkerLacks(talker)
  if (!isThere(talker) || lack === 'a voice' || talker.stunnedThrough !== null)
    return forbidden(`${labelOf(fight, talker)} cannot talk to ${labelOf(fight, kaiju)}.`)
  return lack === 'celestial'
    ? forbidden(`Talking a kaiju down takes a point of Celestial, and ${labelOf(fight, talker)} has none.`)
    : null
}

export function firstAidObjection(fight: Fight, patient: Fighter): Refusal | null {
  if (bleedsOutIn(patient.vitals) === null) return impossible(`${labelOf(fight, patient)} is not bleeding.`)
  return isThere(patient) ? null : forbidden(`${labelOf(fight, patient)} is not there to be treated.`)
}

function targetObjection(
  fight: Fight,
  fighter: Fighter,
  target: Fighter,
  type: Action['type'],
): Refusal | null {
  const name = labelOf(fight, target)
  if (type === 'tend') return firstAidObjection(fight, target) ?? touchObjection(fight, fighter, target)
  if (type === 'talk-down') return comeDownObjection(fight, fighter, target)
  if (target === fighter) return impossible('Choose someone else as the target.')
  if (type === 'distract') {
    if (!isGiant(target, fight.rules)) return forbidden(`${name} is no giant.`)
    return canDistract(fight, fighter, target) ? null : outOfSight(fight, fighter, target)
  }
  if (inGrapplingRange(fighter, target) === (type === 'break-away'))
    return type === 'close' ? touchObjection(fight, fighter, target) : null
  return impossible(`${name} is ${type === 'close' ? 'already' : 'not'} in grappling range.`)
}

function armedObjection(
  fight: Fight,
  fighter: Fighter,
  action: Extract<Action, { weapon: string }>,
): Refusal | null {
  const arm = findArm(fighter, action.weapon, fight.rules)
  if (!arm) return impossible(`${labelOf(fight, fighter)} has no ${action.weapon}.`)
  switch (action.type) {
    case 'attack': {
      const target = findFighter(fight, action.targetId)
      if (target === fighter) return impossible('Choose someone else as the target.')
      return target ? attackObjection(fight, fighter, arm, target, action) : GONE
    }
    case 'draw':
      return null
    case 'reload':
      return arm.weapon.shots !== null && shotsLeft(fighter, arm) === arm.weapon.shots
        ? forbidden(`The ${arm.key} is full.`)
        : null
    case 'smash':
      return smashObjection(fight, fighter, action.targetId, arm) ?? weaponObjection(fight, fighter, arm, 1)
  }
}

function ownObjection(fight: Fight, fighter: Fighter, action: Action): Refusal | null {
  if ('weapon' in action) return armedObjection(fight, fighter, action)
  if (action.type === 'other') return null
  if (action.type === 'move') return moveObjection(fight, fighter, action.zoneId)
  if (action.type === 'take-cover') return takeCoverObjection(fight, fighter)
  if (action.type === 'come-down') return comeDownObjection(fight, fighter, fighter)
  if (action.type === 'escape')
    return fighter.heldBy ? null : impossible(`Nobody holds ${labelOf(fight, fighter)}.`)
  const target = findFighter(fight, action.targetId)
  return target ? targetObjection(fight, fighter, target, action.type) : GONE
}

/** Why a fighter may not do this with their turn; null where they may. */
export function objectionTo(fight: Fight, fighter: Fighter, action: Action): Refusal | null {
  const objection = ownObjection(fight, fighter, action)
  if (objection || action.type === 'other') return objection
  if (fighter.heldBy !== null && action.type !== 'escape') {
    return forbidden(`${labelOf(fight, fighter)} is held, and can only try to escape.`)
  }
  const openingDue = openingDueOf(fighter)
  if (
    openingDue &&
    action.type === 'attack' &&
    action.style !== openingDue &&
    canShoot(fighter, fight.rules)
  ) {
    return forbidden(
      `${labelOf(fight, fighter)} declared a ${STYLES[openingDue].name.toLowerCase()} with the initiative roll.`,
    )
  }
  return null
}
