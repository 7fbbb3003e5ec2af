import { isPlayer } from '../rules/combatant'
import { throwHand, type Thrown } from '../rules/dice'
import { spareEnergy, type Energy } from '../rules/kaiju'
import { helpfulKarma, karmaOptions, withKarma, type KarmaSpend } from '../rules/karma'
import { handOf, PARTIES, rollOf, settleTest, type Party, type TestResult } from '../rules/tests'
import { effectOf } from './effects'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { resolveRoll, resolveTest } from './outcomes'
import { findFighter } from './roster'
import type { RollStep, TestStep } from './steps'
import type { Table } from './table'

/** Whose roll one side of a test is. A difficulty and a structure are nobody's. */
export function rollerIn(fight: Fight, { by, on, purpose }: TestStep, party: Party): Fighter | undefined {
  if (party === 'acting') return findFighter(fight, by)
  const againstDifficulty =
    purpose.type === 'score'
      ? typeof purpose.against === 'number'
      : ['first-aid', 'resist', 'steer', 'come-down', 'talk-down'].includes(purpose.type)
  return againstDifficulty ? undefined : findFighter(fight, on)
}

/** The energy that someone can spend on a roll that has not been made. For a summoned kaiju, ask of its `hostOf`. */
export function spendableEnergy(step: TestStep | RollStep, fighter: Fighter): Energy[] {
  const helpsCelestial = step.purpose.type === 'steer' || step.purpose.type === 'come-down'
  const energies: Energy[] = helpsCelestial ? ['primal', 'celestial'] : ['primal']
  return energies.filter((energy) => spareEnergy(fighter, energy) > 0)
}

/** Whether the app waits for this fighter's dice. */
export function asksFor(fight: Fight, fighter: Fighter | undefined): boolean {
  return (
    fight.byHand || fight.asks === 'everyone' || (fight.asks === 'players' && !!fighter && isPlayer(fighter))
  )
}

/** A test also waits where Celestial could be spent on it. */
export function waitsForDice(fight: Fight, step: TestStep | RollStep): boolean {
  const { type } = step.purpose
  if ((type === 'steer' || type === 'come-down') && findFighter(fight, step.by)?.vitals.celestial) return true
  if (fight.asks === 'nobody' && !fight.byHand) return false
  if (step.type === 'roll') return asksFor(fight, findFighter(fight, step.by))
  return PARTIES.some(
    (party) =>
      handOf(step.test, party, fight.rules) !== 'none' && asksFor(fight, rollerIn(fight, step, party)),
  )
}

export function resultWith(
  { rules }: Fight,
  step: TestStep,
  dice: Record<Party, Thrown>,
  more: KarmaSpend[] = [],
): TestResult {
  return settleTest(step.test, withKarma(dice, [...step.karma, ...more]), rules)
}

/** The tokens worth offering: those that could change what the test does. */
export function karmaOffers(fight: Fight, step: TestStep): KarmaSpend[] {
  const { dice } = step
  if (!dice) return []
  const meaningWith = (more: KarmaSpend[]): string =>
    effectOf(fight, step, resultWith(fight, step, dice, more).degree)
  return PARTIES.flatMap((party) => {
    const tokens = rollerIn(fight, step, party)?.vitals.karma ?? 0
    return tokens > 0 ? helpfulKarma(karmaOptions(party, dice, step.karma), tokens, meaningWith) : []
  })
}

/** Throws whatever was not typed. The step has left the queue, and goes back while Karma is on offer. */
export function throwTest(table: Table, step: TestStep, typed?: Partial<Record<Party, Thrown>>): void {
  const { generator, rules } = table
  const dice = {
    acting: typed?.acting ?? throwHand(generator, handOf(step.test, 'acting', rules)),
    resisting: typed?.resisting ?? throwHand(generator, handOf(step.test, 'resisting', rules)),
  }
  if (rules.dice === 'middle') table.doNext({ ...step, dice })
  else resolveTest(table, step, settleTest(step.test, dice, rules))
}

export function throwRoll(table: Table, step: RollStep, typed?: Thrown): void {
  resolveRoll(table, step, rollOf(step.modifiers, typed ?? throwHand(table.generator, step.hand)))
}
