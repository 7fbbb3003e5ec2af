import { firstFew, withAnd } from '../numbers'
import { WOUND_EFFECTS } from '../rules/injury'
import { currentProfile } from '../rules/kaiju'
import { SEVERITIES } from '../rules/vitals'
import { shotsFired } from './ammunition'
import type { Overruling } from './commands'
import { conditionsOf } from './conditions'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { bulkOf } from './plans'
import { labelOf } from './roster'

/** A fighter as the log can tell of them, to be compared before and after a ruling. */
export interface Account {
  label: string
  conditions: string[]
  weapons: string[]
  figures: Map<string, number>
}

/** A trait's specialties all move with it. */
const MOST_FIGURES = 4

/** Changes that an account does not show. */
const UNCOUNTED: Partial<Record<keyof Overruling, string>> = {
  sideId: 'changes sides',
  defendsWith: 'defence chosen',
  stowed: 'weapons in hand changed',
}

export function accountOf(fight: Fight, fighter: Fighter): Account {
  const { vitals, core } = fighter
  const { scores, armor, arms } = currentProfile(fighter, fight.rules)
  return {
    label: labelOf(fight, fighter),
    conditions: conditionsOf(fight, fighter).map(({ text }) => text),
    weapons: arms.filter(({ implicit }) => !implicit).map(({ key }) => key),
    figures: new Map([
      ...scores.map(({ name, score }) => [name, score] as const),
      ...arms.map(({ key }) => [`shots fired from the ${key}`, shotsFired(fighter, key)] as const),
      ...SEVERITIES.map(
        (each) =>
          [
            `${WOUND_EFFECTS[each].name}s`,
            vitals.wounds.filter(({ severity }) => severity === each).length,
          ] as const,
      ),
      ['body armor', armor.body],
      ['head armor', armor.head],
      ['Karma', vitals.karma],
      ['Primal', vitals.primal],
      ['Celestial', vitals.celestial],
      ...(fight.order === 'tactical'
        ? ([
            ['Core Dice when unhurt', core.fullDice],
            ['Endurance', bulkOf(fighter, fight.rules).endurance],
            ['Size', core.size],
            ['turns of effort', core.effort],
          ] as const)
        : []),
    ]),
  }
}

/** Such as `no longer Knocked out; Karma from 3 to 2`. */
export function describeRuling(before: Account, after: Account, changes: Overruling): string {
  const onlyIn = (lead: string, these: string[], those: string[]): string | false => {
    const items = these.filter((item) => !those.includes(item))
    return items.length > 0 && `${lead} ${withAnd(items)}`
  }
  const moves = [...after.figures].flatMap(([name, to]) => {
    const from = before.figures.get(name) ?? to
    return from === to ? [] : `${name} from ${from} to ${to}`
  })
  const parts = [
    after.label !== before.label && `was called ${before.label}`,
    onlyIn('now', after.conditions, before.conditions),
    onlyIn('no longer', before.conditions, after.conditions),
    onlyIn('gains', after.weapons, before.weapons),
    onlyIn('loses', before.weapons, after.weapons),
    firstFew(moves, MOST_FIGURES),
    ...Object.keys(changes).map((key) => UNCOUNTED[key as keyof Overruling]),
  ]
  return parts.filter(Boolean).join('; ') || 'edited'
}
