import { shotsFired } from '@shared/encounter/ammunition'
import { isFullPhased, type Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { canStrike, canTouch } from '@shared/encounter/map/reach'
import { meansOf } from '@shared/encounter/narrate'
import { comeDownObjection } from '@shared/encounter/objections'
import { findFighter, isThere, labelOf, sceneryLabel } from '@shared/encounter/roster'
import { smashTest, standingScenery } from '@shared/encounter/scenery'
import { isReady } from '@shared/encounter/strikes'
import { firstAidChance } from '@shared/party/first-aid'
import { inGrapplingRange } from '@shared/rules/combatant'
import {
  canGrapple,
  escapeTest,
  firstAidSkill,
  footworkTest,
  givesFirstAid,
  healerAfter,
} from '@shared/rules/contests'
import { bleedsOutIn, duration, firstAidDifficulty } from '@shared/rules/injury'
import { currentProfile, eruptionTest } from '@shared/rules/kaiju'
import { DRAW_SOURCES } from '@shared/rules/lag'
import { sumOf } from '@shared/rules/modifiers'
import type { Arm } from '@shared/rules/profile'
import { chanceOf, damageChance } from './brief-odds'
import type { NamedAction } from './main-action'

const DRAWS = { sling: 'Shoulder', holster: 'Draw', pocket: 'Dig out' }

function handling(
  fight: Fight,
  fighter: Fighter,
  { key: weapon, weapon: { reload, shots } }: Arm,
): NamedAction[] {
  const byLag = isFullPhased(fight)
  if (fighter.stowed.includes(weapon)) {
    const sources = byLag ? DRAW_SOURCES : (['holster'] as const)
    return sources.map((from) => ({
      text: `${DRAWS[from]} the ${weapon}`,
      action: { type: 'draw', weapon, from },
    }))
  }
  const spent = shotsFired(fighter, weapon)
  if (shots === null ? !reload : spent === 0) return []
  const some = byLag && reload === 'hand' ? [1, 2, 3, 4, 5].filter((cartridges) => cartridges < spent) : []
  return [
    { text: `Reload the ${weapon}`, action: { type: 'reload', weapon } },
    ...some.map((cartridges): NamedAction => ({
      text: `Load ${cartridges} into the ${weapon}`,
      action: { type: 'reload', weapon, cartridges },
    })),
  ]
}

/** Entering or leaving grappling range, or getting out of a hold. */
export function grapplingOffer(
  fight: Fight,
  fighter: Fighter,
  target: Fighter | undefined,
): NamedAction | null {
  const holder = findFighter(fight, fighter.heldBy)
  if (holder)
    return {
      text: `Escape ${chanceOf(fight, escapeTest(fighter, holder, fight.rules))}`,
      action: { type: 'escape' },
    }
  if (!target || !isThere(target)) return null
  const close = !inGrapplingRange(fighter, target)
  if (close && !(canGrapple(fighter, target, fight.rules) && canTouch(fight, fighter, target))) return null
  const chance = chanceOf(fight, footworkTest(fighter, target, fight.rules))
  return {
    text: `${close ? 'Grapple' : 'Break away'} ${chance}`,
    action: { type: close ? 'close' : 'break-away', targetId: target.id },
  }
}

/** All else that a turn can be spent on, each with its odds. A smash takes the `chosen` weapon if that can do it. */
export function otherActions(fight: Fight, fighter: Fighter, chosen?: string): NamedAction[] {
  if (fighter.heldBy) return []
  const { rules } = fight
  const { arms } = currentProfile(fighter, rules)
  const offers = arms.flatMap((arm) => handling(fight, fighter, arm))
  const epic = arms.filter((arm) => arm.epic && isReady(fighter, arm)).sort((a, b) => b.wound - a.wound)
  const wrecker = epic.find(({ key }) => key === chosen) ?? epic[0]
  for (const structure of standingScenery(fight)) {
    if (!wrecker || !canStrike(fight, fighter, structure, wrecker)) continue

    const chance = damageChance(fight, smashTest(fight, fighter, wrecker, structure), structure)
    offers.push({
      text: `Smash ${sceneryLabel(fight, structure)} with ${meansOf(wrecker.key)}: ${chance}`,
      action: { type: 'smash', targetId: structure.id, weapon: wrecker.key },
    })
  }
  for (const other of fight.fighters.filter(isThere)) {
    const [name, targetId] = [labelOf(fight, other), other.id]
    if (bleedsOutIn(other.vitals) !== null && givesFirstAid(fighter) && canTouch(fight, fighter, other)) {
      const chance = firstAidChance(fight, fighter, other)
      offers.push({
        text: `First aid on ${name}: ${chance} (skill ${sumOf(firstAidSkill(healerAfter(fighter, rules.firstAidSeconds), rules))} against ${firstAidDifficulty(other.vitals).value}), takes ${duration(rules.firstAidSeconds)}`,
        action: { type: 'tend', targetId },
      })
    }
    if (other !== fighter && !comeDownObjection(fight, fighter, other)) {
      offers.push({
        text: `Talk ${name} down: ${chanceOf(fight, eruptionTest(fighter, other, rules))}, for 1 Celestial`,
        action: { type: 'talk-down', targetId },
      })
    }
  }
  return offers
}
