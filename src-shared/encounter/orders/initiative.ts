import { isPlayer } from '../../rules/combatant'
import { rollDie, type Generator } from '../../rules/dice'
import type { HouseRules } from '../../rules/house-rules'
import { withHindrances } from '../../rules/injury'
import { currentProfile } from '../../rules/kaiju'
import { addModifier, modifier, type Modifier } from '../../rules/modifiers'
import { initiativeBoost } from '../../rules/profile'
import { STYLES } from '../../rules/styles'
import type { Fight } from '../fight'
import type { Fighter, Turn } from '../fighter'
import { isReady } from '../strikes'

const ROLL_OFF_SIDES = 1_000_000

/** Orders those on the same count, as one number, so that the GM can swap two fighters' by hand. */
export function rollTiebreak(fighter: Fighter, rules: HouseRules, generator: Generator): number {
  const rollOff = rollDie(generator, ROLL_OFF_SIDES) / (ROLL_OFF_SIDES + 1)
  if (rules.ties === 'roll-off') return rollOff
  const score = currentProfile(fighter, rules).initiative + initiativeBoost(fighter.sheet, fighter.speed)
  const player = isPlayer(fighter) ? 1 : 0
  return (rules.ties === 'score-then-players' ? score * 2 + player : player * 10_000 + score) + rollOff
}

/** An opening is a shot, so it waits while the fighter has nothing to shoot with. */
export function canOpen(fighter: Fighter, rules: HouseRules): boolean {
  return currentProfile(fighter, rules).arms.some(({ weapon }) => weapon.ranged)
}

/** Whether a shot can be their next action: not with a gun that is empty or put away. */
export function canShoot(fighter: Fighter, rules: HouseRules): boolean {
  return currentProfile(fighter, rules).arms.some((arm) => arm.weapon.ranged && isReady(fighter, arm))
}

const openingNow = (fighter: Fighter, rules: HouseRules): Turn['opening'] =>
  fighter.turn.opening && canShoot(fighter, rules) ? fighter.turn.opening : null

export function initiativeModifiers({ rules, order }: Fight, fighter: Fighter): Modifier[] {
  const { initiativeName, initiative } = currentProfile(fighter, rules)
  const list = [modifier(initiativeName, initiative, 'initiative')]
  addModifier(list, 'Speed boost', initiativeBoost(fighter.sheet, fighter.speed), 'speed')
  const { owed } = fighter.turn
  const opening = openingNow(fighter, rules)
  if (order === 'phased' && opening)
    addModifier(list, STYLES[opening].name, STYLES[opening].initiative, 'styles')
  if (owed) addModifier(list, owed.reload ? 'Still reloading' : 'Carried over', -owed.phases, 'phased')
  return withHindrances(list, fighter.vitals, 'actions', rules)
}

/** A newcomer acts this round only if their count is still to come. The phases end at 1. */
export function takeInitiative(fight: Fight, fighter: Fighter, total: number): void {
  const { turn } = fighter
  const tooSlow = fight.order === 'phased' && total < 1
  const tooLate = fight.count !== null && total > fight.count
  turn.initiative = total
  turn.at = tooSlow || tooLate ? null : total
  turn.openingDue = openingNow(fighter, fight.rules)
  turn.owed = tooSlow && total < 0 && turn.owed?.reload ? { phases: -total, reload: true } : null
}
