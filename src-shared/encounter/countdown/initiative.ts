import type { HouseRules } from '../../rules/house-rules'
import { withHindrances } from '../../rules/injury'
import { currentProfile } from '../../rules/kaiju'
import { addModifier, modifier, type Modifier } from '../../rules/modifiers'
import { initiativeBoost } from '../../rules/profile'
import { STYLES } from '../../rules/styles'
import { isSummoned } from '../appearance'
import type { CountdownFight } from '../fight'
import type { CountdownFighter, Fighter } from '../fighter'
import { isReady } from '../strikes'
import type { Turn } from './state'

/** An opening is a shot, so it waits while the fighter has nothing to shoot with. */
export function canOpen(fighter: Fighter, rules: HouseRules): boolean {
  return currentProfile(fighter, rules).arms.some(({ weapon }) => weapon.ranged)
}

/** Whether a shot can be their next action: not with a gun that is empty or put away. */
export function canShoot(fighter: Fighter, rules: HouseRules): boolean {
  return currentProfile(fighter, rules).arms.some((arm) => arm.weapon.ranged && isReady(fighter, arm))
}

const openingNow = (fighter: CountdownFighter, rules: HouseRules): Turn['opening'] =>
  fighter.turn.opening && canShoot(fighter, rules) ? fighter.turn.opening : null

export function initiativeModifiers({ rules, order }: CountdownFight, fighter: CountdownFighter): Modifier[] {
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
export function takeInitiative(fight: CountdownFight, fighter: CountdownFighter, total: number): void {
  const { turn } = fighter
  const tooSlow = fight.order === 'phased' && total < 1
  const tooLate = fight.count !== null && total > fight.count
  turn.initiative = total
  // House rule: a summoned kaiju burns Primal from the start, so it does not miss its first round.
  const late = isSummoned(fighter) ? fight.count : null
  turn.at = tooSlow ? null : tooLate ? late : total
  turn.openingDue = openingNow(fighter, fight.rules)
  turn.owed = tooSlow && total < 0 && turn.owed?.reload ? { phases: -total, reload: true } : null
}
