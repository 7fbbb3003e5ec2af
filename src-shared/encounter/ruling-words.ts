import { firstFew, withAnd } from '../numbers'
import { duration, WOUND_EFFECTS } from '../rules/injury'
import { currentProfile } from '../rules/kaiju'
import { displayName } from '../rules/sheet'
import { SEVERITIES, type Vitals } from '../rules/vitals'
import { shotsLeft } from './ammunition'
import { conditionsOf } from './conditions'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { orderOf } from './orders'
import { labelOf } from './roster'
import type { Status } from './status'

/** A fighter as the log can tell of them, to be compared before and after a ruling. */
export interface Account {
  label: string
  conditions: Status[]
  weapons: string[]
  figures: Map<string, number | string>
}

/** A trait's specialties all move with it. */
const MOST_FIGURES = 4

function laterClocks({ wounds }: Vitals): string {
  const clocks = wounds.flatMap(({ bleedsOutIn }) => bleedsOutIn ?? []).sort((one, other) => one - other)
  return withAnd(clocks.slice(1).map(duration)) || 'none'
}

export function accountOf(fight: Fight, fighter: Fighter): Account {
  const { vitals } = fighter
  const { scores, armor, arms } = currentProfile(fighter, fight.rules)
  return {
    label: labelOf(fight, fighter),
    conditions: conditionsOf(fight, fighter),
    weapons: arms.filter(({ implicit }) => !implicit).map(({ key }) => key),
    figures: new Map<string, number | string>([
      ...scores.map(({ name, score }) => [name, score] as const),
      ...arms.map((arm) => [`shots left in the ${arm.key}`, shotsLeft(fighter, arm) ?? 0] as const),
      ...arms.map(({ key }) => [`the ${key}`, fighter.stowed.includes(key) ? 'put away' : 'drawn'] as const),
      ...arms.map(({ key, scoreName }) => [`the ${key}’s score`, scoreName] as const),
      ['side', displayName(fight.sides.find(({ id }) => id === fighter.sideId) ?? { name: '' })],
      ['defence', fighter.defendsWith ?? 'the usual'],
      ...SEVERITIES.map(
        (each) =>
          [
            `${WOUND_EFFECTS[each].name}s`,
            vitals.wounds.filter(({ severity }) => severity === each).length,
          ] as const,
      ),
      // The soonest clock is among the conditions.
      ['later bleeding clocks', laterClocks(vitals)],
      ['body armor', armor.body],
      ['head armor', armor.head],
      ['Karma', vitals.karma],
      ['Primal', vitals.primal],
      ['Celestial', vitals.celestial],
      ...orderOf(fight).figures(fight, fighter),
    ]),
  }
}

/** Such as `no longer Knocked out; Karma from 3 to 2`. */
export function describeRuling(before: Account, after: Account): string {
  const onlyIn = (lead: string, these: string[], those: string[]): string | false => {
    const items = these.filter((item) => !those.includes(item))
    return items.length > 0 && `${lead} ${withAnd(items)}`
  }
  const moves = [...after.figures].flatMap(([name, to]) => {
    const from = before.figures.get(name) ?? to
    return from === to ? [] : `${name} from ${from} to ${to}`
  })
  const texts = (conditions: Status[]): string[] => conditions.map(({ text }) => text)
  // One whose figures alone have changed has not ended.
  const ended = before.conditions.filter(
    ({ seen }) => !seen || !after.conditions.some((now) => now.seen === seen),
  )
  const parts = [
    after.label !== before.label && `was called ${before.label}`,
    onlyIn('now', texts(after.conditions), texts(before.conditions)),
    onlyIn('no longer', texts(ended), texts(after.conditions)),
    onlyIn('gains', after.weapons, before.weapons),
    onlyIn('loses', before.weapons, after.weapons),
    firstFew(moves, MOST_FIGURES),
  ]
  return parts.filter(Boolean).join('; ') || 'edited'
}
