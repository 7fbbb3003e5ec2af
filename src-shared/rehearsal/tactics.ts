import type { Action } from '../encounter/actions'
import { areFoes } from '../encounter/alliances'
import { shotsLeft } from '../encounter/ammunition'
import type { Command, CommandOf } from '../encounter/commands'
import { isHolding } from '../encounter/countdown/count'
import { crowdsIn } from '../encounter/crowds'
import type { Fight, TacticalFight } from '../encounter/fight'
import type { Fighter, TacticalFighter } from '../encounter/fighter'
import { canDistract, canStrike, stepToward } from '../encounter/map/reach'
import { findFighter, foesOf, isOut, isStanding, likelyTarget, takesTurns } from '../encounter/roster'
import { standingScenery } from '../encounter/scenery'
import type { Step, StepOf } from '../encounter/steps'
import { counterArms } from '../encounter/strikes'
import {
  distractIntent,
  intentObjection,
  isNeedlessMove,
  orReload,
  withApproach,
} from '../encounter/tactical/intents'
import { attackIntent, currentIntent, defendIntent } from '../encounter/tactical/plans'
import type { Intent } from '../encounter/tactical/state'
import { cannotErupt, isGiant } from '../rules/kaiju'
import type { Arm } from '../rules/profile'
import { beforeActing, Shrewdness } from './shrewdness'
import { WeaponChoice } from './weapon-choice'

export const DISTRACTION = 2

export const TACTICS = ['plain', 'shrewd'] as const
export type Tactics = (typeof TACTICS)[number]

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

const giantInView = (fight: Fight, fighter: Fighter): Fighter | undefined =>
  foesOf(fight, fighter).find((foe) => isGiant(foe, fight.rules) && canDistract(fight, fighter, foe))

/** Empty buildings have no bearing on the report, and are spared. */
function strayHit(fight: Fight, { type, zoneId }: StepOf<'offer-casualty' | 'offer-scenery'>): Command {
  const inTheWay = type === 'offer-casualty' ? crowdsIn(fight, zoneId) : standingScenery(fight)
  const id = inTheWay.find((thing) => thing.zoneId === zoneId && thing.people > 0)?.id
  if (id === undefined) return DECLINE
  return type === 'offer-casualty'
    ? { type: 'hit-bystander', crowdId: id }
    : { type: 'hit-scenery', structureId: id }
}

/** Nobody holds an action in a rehearsal, but someone may have in the fight that it takes up. */
function afterLastTurn({ fighters }: Fight): Command {
  const holder = fighters.find(isHolding)
  return holder ? { type: 'step-in', fighterId: holder.id } : NEXT_ROUND
}

/** Nor does anyone begin a grapple. */
function allowingForGrapple({ heldBy, grappling }: Fighter, action: Action): Action {
  if (heldBy !== null) return { type: 'escape' }
  const otherId = action.type === 'move' ? grappling[0] : undefined
  return otherId === undefined ? action : { type: 'break-away', targetId: otherId }
}

const isSameIntent = (one: Intent, other: Intent | undefined): boolean =>
  one.kind === other?.kind &&
  one.targetId === other.targetId &&
  one.weapon === other.weapon &&
  one.adjustment === other.adjustment &&
  one.zoneId === other.zoneId

/** Chooses each command of a fight, as a GM and players with no imagination would, but for those who are shrewd. */
export class Tactician {
  readonly weapons = new WeaponChoice()
  /** A surge would pay for one eruption after another. */
  private readonly haveErupted = new WeakSet<Fighter>()
  private readonly shrewdness: Shrewdness | null

  constructor(isShrewd?: (fighter: Fighter) => boolean) {
    this.shrewdness = isShrewd ? new Shrewdness(isShrewd) : null
  }

  /** Before each run. */
  begin({ fighters }: Fight): void {
    for (const each of fighters) if (each.vitals.eruption) this.haveErupted.add(each)
  }

  private shrewdnessOf(fighter: Fighter): Shrewdness | null {
    return this.shrewdness?.isShrewd(fighter) ? this.shrewdness : null
  }

  hasOpening(fight: Fight, fighter: Fighter): boolean {
    return this.shrewdnessOf(fighter)?.hasOpening(fight, fighter) ?? false
  }

  /** What a fighter does that costs no turn. */
  private prelude(fight: Fight, fighter: Fighter): Command | undefined {
    if (this.wouldErupt(fight, fighter)) return this.erupt(fighter)
    return this.shrewdnessOf(fighter) ? beforeActing(fight, fighter) : undefined
  }

  wouldErupt(fight: Fight, fighter: Fighter): boolean {
    return willErupt(fight, fighter) && !this.haveErupted.has(fighter)
  }

  private erupt(kaiju: Fighter): Command {
    this.haveErupted.add(kaiju)
    return { type: 'erupt', fighterId: kaiju.id }
  }

  /** `mayCounter` is false once counterattacks have gone to and fro for too long. */
  next(fight: Fight, mayCounter: boolean): Command {
    const step = fight.steps[0]
    if (step) return this.shrewdness?.answer(fight, step) ?? this.answer(fight, step, mayCounter)
    if (fight.order === 'tactical') return this.nextTactical(fight)
    const fighter = findFighter(fight, fight.actingId)
    if (!fighter) return afterLastTurn(fight)
    const prelude = this.prelude(fight, fighter)
    if (prelude) return prelude
    const plain = this.action(fight, fighter)
    const action = this.shrewdnessOf(fighter)?.action(fight, fighter, plain) ?? plain
    return { type: 'act', fighterId: fighter.id, action: allowingForGrapple(fighter, action) }
  }

  /** Best first. On a map, those that get to the target from here come before those that need a walk, and fists last. */
  private arms(fight: Fight, fighter: Fighter, target: Fighter): Arm[] {
    const arms = this.weapons.against(fight, fighter, target)
    if (!fight.map) return arms
    const fromHere = arms.filter((arm) => canStrike(fight, fighter, target, arm))
    const afterWalk = arms.filter((arm) => stepToward(fight, fighter, target, arm))
    return [...fromHere, ...afterWalk].sort((a, b) => Number(a.implicit) - Number(b.implicit))
  }

  private arm(fight: Fight, fighter: Fighter, target: Fighter): Arm | undefined {
    const arms = this.arms(fight, fighter, target)
    return arms.find((each) => !each.implicit && !isSpent(fighter, each)) ?? arms[0]
  }

  canHarm(fight: Fight, fighter: Fighter, target: Fighter): boolean {
    return this.arms(fight, fighter, target).length > 0
  }

  private target(fight: Fight, fighter: Fighter): Fighter | undefined {
    // Most turns go on with the same foe, and need no search.
    const last = findFighter(fight, fighter.lastTargetId)
    const likely = last && isStanding(last) ? last : likelyTarget(fight, fighter)
    if (!likely || this.canHarm(fight, fighter, likely)) return likely
    const fighters = fight.fighters.filter(
      (other) => !areFoes(fight, fighter, other) || this.canHarm(fight, fighter, other),
    )
    return likelyTarget({ ...fight, fighters }, fighter)
  }

  private action(fight: Fight, fighter: Fighter): Action {
    const target = this.target(fight, fighter)
    const arm = target && this.arm(fight, fighter, target)
    if (!target || !arm) {
      const giant = giantInView(fight, fighter)
      return giant ? { type: 'distract', targetId: giant.id, penalty: DISTRACTION } : WAIT
    }
    const weapon = arm.key
    if (fighter.stowed.includes(weapon)) return { type: 'draw', weapon, from: 'holster' }
    if (shotsLeft(fighter, arm) === 0) return { type: 'reload', weapon }
    const step = stepToward(fight, fighter, target, arm)
    if (step) return { type: 'move', zoneId: step.id }
    return { type: 'attack', targetId: target.id, weapon, style: 'standard' }
  }

  private answer(fight: Fight, step: Step, mayCounter: boolean): Command {
    if (step.type === 'offer-distraction') return { type: 'distract', penalty: DISTRACTION }
    if (step.type === 'offer-casualty' || step.type === 'offer-scenery') return strayHit(fight, step)
    if (step.type !== 'offer-counter' || !mayCounter) return DECLINE
    const [fighter, target] = [findFighter(fight, step.by), findFighter(fight, step.on)]
    if (!fighter || !target) return DECLINE
    const inHand = counterArms(fight, fighter, target)
    const arm = this.weapons.against(fight, fighter, target).find((each) => inHand.includes(each))
    return arm ? { type: 'counter', weapon: arm.key } : DECLINE
  }

  private intents(fight: TacticalFight, fighter: TacticalFighter): Intent[] {
    const { rules } = fight
    const target = this.target(fight, fighter)
    const arm = target && this.arm(fight, fighter, target)
    if (arm)
      return withApproach(fight, fighter, [orReload(fighter, attackIntent(arm, target.id, rules), rules)])
    const giant = giantInView(fight, fighter)
    return [giant ? distractIntent(giant.id, DISTRACTION) : defendIntent(fighter, rules)]
  }

  private declare(fight: TacticalFight): Command {
    const able = fight.fighters.filter((fighter) => takesTurns(fight, fighter))
    for (const fighter of able) {
      const prelude = this.prelude(fight, fighter)
      if (prelude) return prelude
    }
    const attacks = new Map<Fighter, number>()
    const plans: CommandOf<'declare'>['plans'] = []
    for (const fighter of able) {
      const plain = this.intents(fight, fighter)
      const intents = this.shrewdnessOf(fighter)?.intents(fight, fighter, plain, attacks) ?? plain
      const declared = fighter.core.plan?.intents
      const same =
        declared?.length === intents.length && intents.every((each, at) => isSameIntent(each, declared[at]))
      if (!same) plans.push({ fighterId: fighter.id, plan: { intents, bonusDice: 0, secret: false } })
    }
    if (plans.length > 0) return { type: 'declare', plans }
    // Primal can be spent only on a roll that waits.
    return { type: 'roll-turn', byHand: able.some((fighter) => this.shrewdness?.boostsTurn(fight, fighter)) }
  }

  private nextTactical(fight: TacticalFight): Command {
    if (fight.round > 0 && fight.stage === 'declare') return this.declare(fight)
    const fighter = findFighter(fight, fight.actingId)
    if (!fighter) return NEXT_ROUND
    // An action is declared against one foe: if that foe has dropped, it is lost.
    const intent = currentIntent(fight)
    const isLost =
      !intent || intentObjection(fight, fighter, intent) || isNeedlessMove(fight, fighter, intent)
    return { type: isLost ? 'cancel' : 'resolve' }
  }
}

export const tacticianFor = (tactics: Tactics): Tactician =>
  new Tactician(tactics === 'shrewd' ? () => true : undefined)
