import { LIMITS } from '../../limits'
import { findArm } from '../../rules/combatant'
import type { Distraction } from '../../rules/harm'
import { RANGES, type HouseRules } from '../../rules/house-rules'
import { currentProfile } from '../../rules/kaiju'
import { addModifier, type Modifier } from '../../rules/modifiers'
import type { Arm } from '../../rules/profile'
import { RANGE_NAMES } from '../../rules/to-hit'
import { shotsLeft } from '../ammunition'
import type { TacticalFight } from '../fight'
import type { Fighter, TacticalFighter } from '../fighter'
import { moveObjection, reachObjection, takeCoverObjection } from '../map/objections'
import { canStrike, coverFromShot, rangeOfShot, stepToward } from '../map/reach'
import { objectionTo, shotsObjection, smashObjection } from '../objections'
import { costObjection } from '../powers'
import { forbidden, impossible, type Refusal } from '../refusal'
import { findFighter, isOut, labelOf } from '../roster'
import type { Intent } from './state'

// The kinds of action that can be declared, and what stands in their way.

const BLANK = { text: '', targetId: null, weapon: null, adjustment: 0 }

/** With `towardId` it is made only to get at that foe, and is needless once they are in reach. */
export const moveIntent = (zoneId: string, towardId: string | null = null): Intent => ({
  ...BLANK,
  kind: 'move',
  zoneId,
  targetId: towardId,
})

export const TAKE_COVER: Intent = { ...BLANK, kind: 'take-cover' }

export const distractIntent = (targetId: string | null, penalty: Distraction): Intent => ({
  ...BLANK,
  kind: 'distract',
  targetId,
  penalty,
})

/** The others are ordered by plain Core Dice, and do not tire. */
export const isRolled = ({ kind }: Intent): boolean =>
  kind !== 'no-roll' && kind !== 'reload' && kind !== 'move' && kind !== 'take-cover'

/** These resolve before all else, and are never skipped. */
export const isMove = ({ kind }: Intent): boolean => kind === 'move' || kind === 'take-cover'

/** If the weapon has gone since it was declared, bare hands do its work. */
export const armOf = (fighter: Fighter, { weapon }: Intent, rules: HouseRules): Arm =>
  findArm(fighter, weapon ?? '', rules) ?? currentProfile(fighter, rules).wrestling

/** The attack, or the reload that must come before it, which keeps the target and the adjustment for the turn after. */
export function orReload(fighter: Fighter, attack: Intent, rules: HouseRules): Intent {
  const isEmpty = fighter.fired.length > 0 && shotsLeft(fighter, armOf(fighter, attack, rules)) === 0
  return isEmpty ? { ...attack, kind: 'reload' } : attack
}

export const isApproach = ({ kind, targetId }: Intent): boolean => kind === 'move' && targetId !== null

/** These actions, after a move toward the first attack's target if it cannot be made from here. */
export function withApproach(fight: TacticalFight, fighter: Fighter, declared: Intent[]): Intent[] {
  if (!fight.map) return declared
  const intents = declared.filter((intent) => !isApproach(intent))
  const attack = intents.find(({ kind }) => kind === 'attack')
  const target = findFighter(fight, attack?.targetId ?? null)
  if (!attack || !target || intents.length >= LIMITS.declaredActions || intents.some(isMove)) return intents
  const step = stepToward(fight, fighter, target, armOf(fighter, attack, fight.rules))
  return step ? [moveIntent(step.id, target.id), ...intents] : intents
}

/** Two who both go to meet the other would otherwise change places every turn. */
export function isNeedlessMove(fight: TacticalFight, fighter: TacticalFighter, intent: Intent): boolean {
  const attack = isApproach(intent) && fighter.core.plan?.intents.find(({ kind }) => kind === 'attack')
  const target = attack && findFighter(fight, attack.targetId)
  return !!target && canStrike(fight, fighter, target, armOf(fighter, attack, fight.rules))
}

function attackObjection(fight: TacticalFight, fighter: Fighter, intent: Intent): Refusal | null {
  const [target, arm] = [findFighter(fight, intent.targetId), armOf(fighter, intent, fight.rules)]
  if (!target) return impossible('That fighter is no longer in the fight.')
  if (target === fighter) return impossible('Choose someone else as the target.')
  if (isOut(target)) return forbidden(`${labelOf(fight, target)} is already out of the fight.`)
  return (
    reachObjection(fight, fighter, target, arm) ??
    costObjection(fight, fighter, arm) ??
    shotsObjection(fighter, arm, 1)
  )
}

/** Why a declared action cannot be taken now; null where it can. Nobody has to draw in this order. */
export function intentObjection(fight: TacticalFight, fighter: Fighter, intent: Intent): Refusal | null {
  switch (intent.kind) {
    case 'attack':
      return attackObjection(fight, fighter, intent)
    case 'smash': {
      const arm = armOf(fighter, intent, fight.rules)
      return smashObjection(fight, fighter, intent.targetId, arm) ?? shotsObjection(fighter, arm, 1)
    }
    case 'distract':
      return objectionTo(fight, fighter, {
        type: 'distract',
        targetId: intent.targetId ?? '',
        penalty: intent.penalty ?? 1,
      })
    case 'reload':
      return objectionTo(fight, fighter, { type: 'reload', weapon: intent.weapon ?? '' })
    case 'move':
      return moveObjection(fight, fighter, intent.zoneId)
    case 'take-cover':
      return takeCoverObjection(fight, fighter)
    default:
      return null
  }
}

/** What an attack's total gains or loses as it is resolved. Its place in the order does not change. */
export function blowModifiers(
  fight: TacticalFight,
  attacker: Fighter,
  intent: Intent,
  target: Fighter,
): Modifier[] {
  const { rules } = fight
  const list: Modifier[] = []
  if (armOf(attacker, intent, rules).weapon.ranged) {
    const range = rangeOfShot(fight, attacker, target) ?? 'short'
    const cover = coverFromShot(fight, attacker, target) + (target.takingCover ? rules.takeCoverBonus : 0)
    addModifier(
      list,
      RANGE_NAMES[range],
      Math.min(0, RANGES.indexOf('short') - RANGES.indexOf(range)),
      'zones',
    )
    addModifier(list, 'Cover', -Math.ceil(cover / rules.coverPerPoint), 'zones')
  }
  addModifier(list, 'Distracted', -attacker.distraction, 'epic-damage')
  return list
}

const VERBS: Record<Intent['kind'], string> = {
  attack: 'Attack',
  smash: 'Smash',
  distract: 'Distract',
  defend: 'Defend',
  reload: 'Reload',
  move: 'Move',
  'take-cover': 'Take cover',
  task: 'Act',
  'no-roll': 'Act',
}

/** A target or a zone that has no label goes unnamed. */
export function intentText({ kind, text, targetId, zoneId }: Intent, labels: Map<string, string>): string {
  if (kind === 'attack' || kind === 'smash' || kind === 'distract')
    return `${VERBS[kind]} ${labels.get(targetId ?? '') ?? ''}`.trim()
  const zone = labels.get(zoneId ?? '')
  return zone ? `Move to ${zone}` : text || VERBS[kind]
}
