import { escapeTest, firstAidTest, footworkTest } from '../rules/contests'
import type { HouseRules } from '../rules/house-rules'
import { energyBonus, eruptionTest, type Being } from '../rules/kaiju'
import type { Modifier } from '../rules/modifiers'
import { scoreTest } from '../rules/score-tests'
import type { Test } from '../rules/tests'
import { toHitTest } from '../rules/to-hit'
import type { Fighter } from './fighter'
import { involves, type RollStep, type TestStep } from './steps'
import { strikeOf } from './strikes'
import type { Table } from './table'

/** What was spent on a roll, or added by the GM, after it was called for. `fresh` may have some of the same kind. */
function withBought(fresh: Modifier[], old: Modifier[]): Modifier[] {
  const isBought = ({ topic, label }: Modifier): boolean => topic === 'energy' || label === 'Situation'
  return [...fresh, ...old.filter(isBought).slice(fresh.filter(isBought).length)]
}

export function restateRoll(table: Table, step: RollStep): void {
  step.modifiers = withBought(
    table.order.modifiersNow(table.fight, table.fighter(step.by), step),
    step.modifiers,
  )
}

/** Primal that was spent on an eruption's roll does not make that same roll easier. */
function beforeSpending(kaiju: Fighter, { acting }: Test, rules: HouseRules): Being {
  const { label } = energyBonus('primal', 1, rules)
  const primal = kaiju.vitals.primal + acting.filter((added) => added.label === label).length
  return { ...kaiju, vitals: { ...kaiju.vitals, primal } }
}

/** Null for the harm of a blow that has landed, which goes by how they were at the hit. */
function testNow(table: Table, { by, on, purpose, test }: TestStep): Test | null {
  const { fight, rules } = table
  if (
    purpose.type === 'stun' ||
    purpose.type === 'wound' ||
    purpose.type === 'wreck' ||
    purpose.type === 'blast'
  )
    return null
  const [actor, other] = [table.fighter(by), table.fighter(on)]
  switch (purpose.type) {
    case 'to-hit':
      return toHitTest(strikeOf(fight, actor, other, purpose.attack))
    case 'close':
    case 'break-away':
      return footworkTest(actor, other, rules)
    case 'escape':
      return escapeTest(actor, other, rules)
    case 'first-aid':
      return firstAidTest(actor, other, rules)
    case 'score':
      return scoreTest(actor, other, purpose, rules)
    default:
      return eruptionTest(actor, actor === other ? beforeSpending(other, test, rules) : other, rules)
  }
}

/** Works out again each roll of this fighter's that has not been thrown. */
export function restateRolls(table: Table, fighterId: string): void {
  for (const step of table.fight.steps) {
    if (!involves(step, fighterId)) continue
    if (step.type === 'roll') restateRoll(table, step)
    const fresh = step.type === 'test' && !step.dice && testNow(table, step)
    if (!fresh) continue
    const { acting, resisting } = step.test
    step.test = {
      ...fresh,
      acting: withBought(fresh.acting, acting),
      resisting: withBought(fresh.resisting, resisting),
    }
  }
}
