import { chanceThat, handChances, percent } from '../../rules/chances'
import { defenceOf, shareOf } from '../../rules/core-dice'
import { signed, sumOf } from '../../rules/modifiers'
import type { TacticalFight } from '../fight'
import type { TacticalFighter } from '../fighter'
import { findFighter, nameOf } from '../roster'
import type { RollStep } from '../steps'
import { isRolled } from './intents'
import { actionTotals, currentIntent, inherentDefence, passesGutCheck } from './plans'

// What a tactical roll is up against, and what becomes of it, in words.

function chanceOf({ hand, modifiers }: RollStep, succeeds: (total: number) => boolean): string {
  return percent(chanceThat(handChances(hand), (sum) => succeeds(sum + sumOf(modifiers))))
}

function taskStakes({ core }: TacticalFighter): string[] {
  const intents = core.plan?.intents ?? []
  if (intents.length < 2) return []
  return [
    `Each of the ${intents.length} actions then adds its own adjustment, and is divided by ${intents.length}.`,
    'Leave both out of a typed total.',
  ]
}

function defenceStakes(fight: TacticalFight, fighter: TacticalFighter, step: RollStep): string[] {
  const { rules } = fight
  const { purpose } = step
  const blow = fight.steps.find((each) => each.type === 'blow')
  if (!blow || purpose.type !== 'defence') return []
  const attack = `${nameOf(fight, blow.by)} attacks with ${blow.total}.`
  if (purpose.inherent) return [attack, 'These dice are the inherent defence for the rest of the turn.']

  const { shares } = purpose
  const inherent = inherentDefence(fighter)
  const stops = (total: number): boolean =>
    defenceOf(inherent, shareOf(total, shares, rules), rules) >= blow.total
  return [
    attack,
    ...(shares > 1 ? [`The total is then divided by ${shares}, for ${shares} actions.`] : []),
    `${chanceOf(step, stops)} to stop it.`,
  ]
}

/** For a roll that waits for real dice. */
export function stakesOf(fight: TacticalFight, step: RollStep): string[] {
  const { purpose } = step
  const fighter = findFighter(fight, step.by)
  if (!fighter || purpose.type === 'initiative') return []
  if (purpose.type === 'task') return taskStakes(fighter)
  if (purpose.type === 'defence') return defenceStakes(fight, fighter, step)
  const { difficulty } = purpose
  return [`It must beat ${difficulty}: ${chanceOf(step, (total) => passesGutCheck(total, difficulty))}.`]
}

/** How the action whose number has come got its total, where it is one of several and the GM has not moved it. */
export function divisionOf(fight: TacticalFight, fighter: TacticalFighter): string | null {
  const [{ plan, roll }, [slot], intent] = [fighter.core, fight.slots, currentIntent(fight)]
  const actions = plan?.intents.length ?? 0
  if (!roll || !slot || !intent || actions < 2 || !isRolled(intent)) return null
  if (actionTotals(fighter, roll, fight.rules)[slot.intent] !== slot.total) return null
  return `Rolled ${roll.total}, ${signed(intent.adjustment)} for this action, divided by ${actions} actions.`
}
