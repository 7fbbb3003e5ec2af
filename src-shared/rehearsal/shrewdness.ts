import type { Action } from '../encounter/actions'
import { areAllied, areFoes } from '../encounter/alliances'
import type { Command } from '../encounter/commands'
import type { CountdownFight, Fight, FighterIn, TacticalFight } from '../encounter/fight'
import type { CountdownFighter, Fighter, TacticalFighter } from '../encounter/fighter'
import { canStrike, hasShot } from '../encounter/map/reach'
import { othersCaught } from '../encounter/powers'
import { karmaOffers, rollerIn } from '../encounter/rolling'
import { findFighter, foesOf, hostOf, isOut, isStanding } from '../encounter/roster'
import type { Step } from '../encounter/steps'
import { isReady } from '../encounter/strikes'
import { attackIntent } from '../encounter/tactical/plans'
import type { Intent } from '../encounter/tactical/state'
import { LIMITS } from '../limits'
import { findArm } from '../rules/combatant'
import { currentProfile, fuelOf, spareEnergy } from '../rules/kaiju'
import { conditionOf, isBoon } from '../rules/powers'
import type { Arm } from '../rules/profile'
import { displayName, type ConditionEffect } from '../rules/sheet'
import { AttackWorth, attackWith, type Worth } from './attack-worth'

/** An erupted kaiju's Primal is also its time. */
export const ROUNDS_KEPT = 4
/** In a battle of hundreds, nobody weighs up every foe. */
const MOST_FOES_WEIGHED = 12

/** What a tactical attack is worth after another on the same foe, which may leave little or nothing to hit. */
const ALREADY_ATTACKED = 0.2

interface Choice extends Worth {
  target: Fighter
  arm: Arm
}

function canPay(fight: Fight, fighter: Fighter, cost: number, fuel = fuelOf(fighter.sheet)): boolean {
  const host = hostOf(fight, fighter)
  const kept = fuel === 'primal' && host.vitals.eruption ? ROUNDS_KEPT : 0
  return cost === 0 || spareEnergy(host, fuel) - kept >= cost
}

/** Primal goes on a roll only where no power needs it. */
function spendsPrimal(fight: Fight, fighter: Fighter): boolean {
  if (!canPay(fight, fighter, 1, 'primal')) return false
  const isAffordable = (arm: Arm): boolean =>
    !isBoon(arm) && !!arm.power?.cost && canPay(fight, fighter, arm.power.cost)
  return fuelOf(fighter.sheet) !== 'primal' || !currentProfile(fighter, fight.rules).powers.some(isAffordable)
}

const isUnder = ({ vitals }: Fighter, effect: ConditionEffect | undefined): boolean =>
  !!effect && vitals.conditions.some(({ name }) => name === displayName(effect))

function shareOut(fighters: Fighter[]): number {
  return fighters.filter(isOut).length / fighters.length
}

/** House rule: extras who are giving as good as they get stay. */
function flees(fight: Fight, fighter: Fighter): boolean {
  if (fighter.sheet.role !== 'extra' || fighter.heldBy !== null || fighter.summonerId !== null) return false
  const lost = shareOut(fight.fighters.filter(({ sideId }) => areAllied(fight.sides, sideId, fighter.sideId)))
  return lost >= 1 / 2 && lost > shareOut(fight.fighters.filter((other) => areFoes(fight, fighter, other)))
}

/** What a shrewd fighter does before they act: flee, or use a power on themselves. */
export function beforeActing(fight: Fight, fighter: Fighter): Command | undefined {
  if (flees(fight, fighter)) return { type: 'leave', fighterId: fighter.id, how: 'fled' }
  if (fighter.vitals.conditions.length >= LIMITS.listLength) return undefined
  const index = fighter.sheet.powers.findIndex(
    ({ cost, effect }) =>
      effect?.at === 'self' &&
      effect.modifier > 0 &&
      !isUnder(fighter, effect) &&
      canPay(fight, fighter, cost),
  )
  return index < 0 ? undefined : { type: 'power', fighterId: fighter.id, index }
}

/** In the standard order, only where it leaves them their shot. */
function takesCover(fight: CountdownFight, fighter: CountdownFighter, { weapon }: Arm): boolean {
  if (!fight.map || !weapon.ranged || fighter.takingCover || fight.rules.takeCoverBonus === 0) return false
  if (fight.order === 'standard' && fighter.turn.hasMoved) return false
  return foesOf(fight, fighter).some(
    (foe) =>
      hasShot(fight, foe, fighter) && currentProfile(foe, fight.rules).arms.some((arm) => arm.weapon.ranged),
  )
}

/** Where fighters who think do better than the plain tactics. It is given the plain choice, and falls back on it. */
export class Shrewdness {
  private readonly worth = new AttackWorth()

  constructor(readonly isShrewd: (fighter: Fighter) => boolean) {}

  /** `fists` says whether bare hands are worth weighing. */
  private best<F extends Fight>(
    fight: F,
    fighter: Fighter,
    fists: boolean,
    rate: (target: FighterIn<F>, arm: Arm) => Worth,
  ): Choice | undefined {
    const { arms, powers } = currentProfile(fighter, fight.rules)
    const atHand = [
      ...arms.filter((arm) => (fists || !arm.implicit) && isReady(fighter, arm)),
      ...powers.filter((arm) => !isBoon(arm) && canPay(fight, fighter, arm.power?.cost ?? 0)),
    ]
    let best: Choice | undefined
    let weighed = 0
    for (const target of fight.fighters) {
      if (!isStanding(target) || !areFoes(fight, fighter, target)) continue
      let isWorthIt = false
      for (const arm of atHand) {
        if (!canStrike(fight, fighter, target, arm)) continue
        const rated = rate(target, arm)
        let worth = isUnder(target, conditionOf(arm)) ? 0 : rated.worth
        for (const other of othersCaught(fight, fighter, target, arm)) {
          if (!isUnder(other, conditionOf(arm)))
            worth += rate(other, arm).worth * (areFoes(fight, fighter, other) ? 1 : -2)
        }
        isWorthIt ||= worth > 0
        if (worth > (best?.worth ?? 0)) best = { style: rated.style, worth, target, arm }
      }
      if (isWorthIt && ++weighed === MOST_FOES_WEIGHED) break
    }
    return best
  }

  /** Whether a called shot or a power could do harm where a plain attack cannot. */
  hasOpening(fight: Fight, fighter: Fighter): boolean {
    const choice = this.best(fight, fighter, true, (target, arm) => {
      const rated =
        fight.order === 'tactical'
          ? this.worth.ofBlow(fight, fighter as TacticalFighter, target as TacticalFighter, arm)
          : this.worth.ofStrike(fight, fighter as CountdownFighter, target, arm)
      return conditionOf(arm) ? { ...rated, worth: 0 } : rated
    })
    return choice !== undefined
  }

  action(fight: CountdownFight, fighter: CountdownFighter, plain: Action): Action {
    if (plain.type === 'draw' || plain.type === 'reload') return plain
    const fists =
      plain.type === 'attack'
        ? !!findArm(fighter, plain.weapon, fight.rules)?.implicit
        : plain.type !== 'move'
    const choice = this.best(fight, fighter, fists, (target, arm) =>
      this.worth.ofStrike(fight, fighter, target, arm),
    )
    if (!choice) return plain
    if (takesCover(fight, fighter, choice.arm)) return { type: 'take-cover' }
    const attack = attackWith(choice.arm, choice.target, choice.style)
    return spendsPrimal(fight, fighter) ? { ...attack, primal: 1 } : attack
  }

  /** `attacks` counts those that are declared on each foe so far. */
  intents(
    fight: TacticalFight,
    fighter: TacticalFighter,
    plain: Intent[],
    attacks: Map<Fighter, number>,
  ): Intent[] {
    const [first] = plain
    if (first?.kind === 'reload') return plain
    const fists =
      first?.kind === 'attack'
        ? !!findArm(fighter, first.weapon ?? '', fight.rules)?.implicit
        : first?.kind !== 'move'
    const choice = this.best(fight, fighter, fists, (target, arm) => {
      const rated = this.worth.ofBlow(fight, fighter, target, arm)
      return { ...rated, worth: rated.worth * ALREADY_ATTACKED ** (attacks.get(target) ?? 0) }
    })
    if (!choice) return plain
    const { target, arm } = choice
    attacks.set(target, (attacks.get(target) ?? 0) + 1)
    return [attackIntent(arm, target.id, fight.rules)]
  }

  /** Karma on dice that have fallen, and Primal on a tactical turn's roll. */
  answer(fight: Fight, step: Step): Command | undefined {
    if (step.type === 'test') {
      const spend = karmaOffers(fight, step).find(({ by }) => {
        const roller = rollerIn(fight, step, by)
        return roller && this.isShrewd(roller)
      })
      return spend && { type: 'karma', ...spend }
    }
    if (step.type !== 'roll' || step.purpose.type !== 'task') return undefined
    const fighter = findFighter(fight, step.by)
    const isBought = step.modifiers.some(({ topic }) => topic === 'energy')
    if (!fighter || isBought || !this.boostsTurn(fight, fighter)) return undefined
    return { type: 'spend', fighterId: fighter.id, energy: 'primal' }
  }

  boostsTurn(fight: Fight, fighter: Fighter): boolean {
    if (!this.isShrewd(fighter) || !('core' in fighter) || !spendsPrimal(fight, fighter)) return false
    return fighter.core.plan?.intents.some(({ kind }) => kind === 'attack') ?? false
  }
}
