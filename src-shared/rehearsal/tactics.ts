import type { Action } from '../encounter/actions'
import { shotsLeft } from '../encounter/ammunition'
import type { Command } from '../encounter/commands'
import type { Fight, TacticalFight } from '../encounter/fight'
import type { Fighter, TacticalFighter } from '../encounter/fighter'
import { canAct, findFighter, foesOf, isOut, isStanding, likelyTarget } from '../encounter/roster'
import type { Step } from '../encounter/steps'
import { counterArms } from '../encounter/strikes'
import { attackIntent, currentIntent, defendIntent } from '../encounter/tactical/plans'
import type { Intent } from '../encounter/tactical/state'
import { cannotErupt, isGiant } from '../rules/kaiju'
import type { Arm } from '../rules/profile'
import { WeaponChoice } from './weapon-choice'

const DISTRACTION = 2

/** What the code below does, in the words that the GM is shown. */
export const TACTICS = [
  'Everyone keeps to one foe until that foe is out, then turns on whoever is attacking them, or on the foe with the fewest attackers. They pass over foes whom they cannot harm, and leave the fallen alone.',
  'They make standard attacks, at the usual range, with the weapon that has the best odds of harm, and take every counterattack. Fists are the last resort.',
  'They draw and reload as needed, but drop an empty muzzle-loader or hand-loader if they carry another weapon.',
  `A kaiju with an erupted form erupts on its first turn, and fights for its side until its Primal is gone. Whoever can harm nobody distracts a giant by −${DISTRACTION}.`,
  'Reinforcements come in their round. Those who wait for your call come once half of their side is out.',
  'In the tactical order, everyone declares one attack a turn, or a defence if they can harm nobody.',
  'Nobody flees, holds, grapples, calls a shot, fires a burst, gives first aid, or spends Karma or energy.',
]

const DECLINE: Command = { type: 'decline' }
const NEXT_ROUND: Command = { type: 'next-round' }
const WAIT: Action = { type: 'other', text: '' }

export const willErupt = (fight: Fight, fighter: Fighter): boolean =>
  fighter.sheet.erupted !== null && cannotErupt(fighter, fight.rules) === null

export const awaitsCall = (fighter: Fighter): boolean =>
  fighter.presence === 'waiting' && fighter.arrives === null && !isOut(fighter)

/** Those who wait for the GM's call, and whose side now needs them. */
export function dueForCall({ fighters }: Fight): string[] {
  const isHardPressed = (sideId: string): boolean => {
    const side = fighters.filter((fighter) => fighter.sideId === sideId && fighter.presence !== 'waiting')
    return 2 * side.filter(isOut).length >= side.length
  }
  return fighters
    .filter((fighter) => awaitsCall(fighter) && isHardPressed(fighter.sideId))
    .map(({ id }) => id)
}

const isSpent = (fighter: Fighter, arm: Arm): boolean =>
  (arm.weapon.reload === 'muzzle' || arm.weapon.reload === 'hand') && shotsLeft(fighter, arm) === 0

/** Chooses each command of a fight, as a GM and players with no imagination would. */
export class Tactician {
  readonly weapons = new WeaponChoice()
  /** A surge would pay for one eruption after another. */
  private readonly haveErupted = new WeakSet<Fighter>()

  wouldErupt(fight: Fight, fighter: Fighter): boolean {
    return willErupt(fight, fighter) && !this.haveErupted.has(fighter)
  }

  private erupt(kaiju: Fighter): Command {
    this.haveErupted.add(kaiju)
    return { type: 'erupt', fighterId: kaiju.id }
  }

  /** `mayCounter` is false once counterattacks have gone to and fro for too long. */
  next(fight: Fight, mayCounter: boolean): Command {
    if (fight.round === 0)
      for (const each of fight.fighters) if (each.vitals.eruption) this.haveErupted.add(each)
    const step = fight.steps[0]
    if (step) return this.answer(fight, step, mayCounter)
    if (fight.order === 'tactical') return this.nextTactical(fight)
    const fighter = findFighter(fight, fight.actingId)
    if (!fighter) return NEXT_ROUND
    if (this.wouldErupt(fight, fighter)) return this.erupt(fighter)
    return { type: 'act', fighterId: fighter.id, action: this.action(fight, fighter) }
  }

  private canHarm(fight: Fight, fighter: Fighter, target: Fighter): boolean {
    return this.weapons.against(fight, fighter, target).length > 0
  }

  private target(fight: Fight, fighter: Fighter): Fighter | undefined {
    // Most turns go on with the same foe, and need no search.
    const last = findFighter(fight, fighter.lastTargetId)
    const likely = last && isStanding(last) ? last : likelyTarget(fight, fighter)
    if (!likely || this.canHarm(fight, fighter, likely)) return likely
    const fighters = fight.fighters.filter(
      (other) => other.sideId === fighter.sideId || this.canHarm(fight, fighter, other),
    )
    return likelyTarget({ fighters }, fighter)
  }

  private action(fight: Fight, fighter: Fighter): Action {
    const target = this.target(fight, fighter)
    const arms = target ? this.weapons.against(fight, fighter, target) : []
    const arm = arms.find((each) => !each.implicit && !isSpent(fighter, each)) ?? arms[0]
    if (!target || !arm) {
      const giant = foesOf(fight, fighter).find((foe) => isGiant(foe, fight.rules))
      return giant ? { type: 'distract', targetId: giant.id, penalty: DISTRACTION } : WAIT
    }
    const weapon = arm.key
    if (fighter.stowed.includes(weapon)) return { type: 'draw', weapon, from: 'holster' }
    if (shotsLeft(fighter, arm) === 0) return { type: 'reload', weapon }
    return { type: 'attack', targetId: target.id, weapon, style: 'standard' }
  }

  private answer(fight: Fight, step: Step, mayCounter: boolean): Command {
    if (step.type === 'offer-distraction') return { type: 'distract', penalty: DISTRACTION }
    if (step.type !== 'offer-counter' || !mayCounter) return DECLINE
    const [fighter, target] = [findFighter(fight, step.by), findFighter(fight, step.on)]
    if (!fighter || !target) return DECLINE
    const inHand = counterArms(fight, fighter, target)
    const arm = this.weapons.against(fight, fighter, target).find((each) => inHand.includes(each))
    return arm ? { type: 'counter', weapon: arm.key } : DECLINE
  }

  private intent(fight: Fight, fighter: TacticalFighter): Intent {
    const target = this.target(fight, fighter)
    const [arm] = target ? this.weapons.against(fight, fighter, target) : []
    return target && arm ? attackIntent(arm, target.id, fight.rules) : defendIntent(fighter, fight.rules)
  }

  private declare(fight: TacticalFight): Command {
    const able = fight.fighters.filter(canAct)
    const kaiju = able.find((fighter) => this.wouldErupt(fight, fighter))
    if (kaiju) return this.erupt(kaiju)
    const plans = able.flatMap((fighter) => {
      const intent = this.intent(fight, fighter)
      const declared = fighter.core.plan?.intents[0]
      const same =
        declared?.targetId === intent.targetId &&
        declared.weapon === intent.weapon &&
        declared.adjustment === intent.adjustment
      return same ? [] : { fighterId: fighter.id, plan: { intents: [intent], bonusDice: 0, secret: false } }
    })
    return plans.length > 0 ? { type: 'declare', plans } : { type: 'roll-turn' }
  }

  private nextTactical(fight: TacticalFight): Command {
    if (fight.round > 0 && fight.stage === 'declare') return this.declare(fight)
    const fighter = findFighter(fight, fight.actingId)
    if (!fighter) return NEXT_ROUND
    // An action is declared against one foe: if that foe has dropped, it is lost.
    const target = findFighter(fight, currentIntent(fight)?.targetId ?? null)
    return { type: target && isStanding(target) ? 'resolve' : 'cancel' }
  }
}
