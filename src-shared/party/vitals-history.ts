import { bleedsOutIn, duration } from '../rules/injury'
import { ENERGY_NAMES } from '../rules/kaiju'
import type { Vitals } from '../rules/vitals'
import type { HistoryLine } from './history'
import { conditionName, woundNames } from './vitals'

/** What is in `items` and not in `others`, each of those matching one. */
function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const left = others.map(keyOf)
  return items.filter((item) => {
    const at = left.indexOf(keyOf(item))
    return at < 0 || left.splice(at, 1).length === 0
  })
}

export function changesBetween(before: Vitals, after: Vitals): HistoryLine[] {
  const lines: HistoryLine[] = []
  const tell = (about: HistoryLine['about'], text: string): void => void lines.push({ about, text })
  const list = (about: HistoryLine['about'], lead: string, names: string[]): void => {
    if (names.length > 0) tell(about, `${lead}: ${names.join(', ')}`)
  }
  const woundsOnly = (one: Vitals, other: Vitals): string[] =>
    woundNames(without(one.wounds, other.wounds, (wound) => wound.severity))
  const conditionsOnly = (one: Vitals, other: Vitals): string[] =>
    without(one.conditions, other.conditions, conditionName).map(conditionName)

  list('wound', 'Took', woundsOnly(after, before))
  list('wound', 'Healed', woundsOnly(before, after))
  const [wasLeft, left] = [bleedsOutIn(before), bleedsOutIn(after)]
  if (left !== null && left !== wasLeft) tell('wound', `Bleeding, with ${duration(left)} to live`)
  if (left === null && wasLeft !== null && after.down !== 'dead') tell('wound', 'Stopped bleeding')
  lines.push(...[changeOfState(before, after) ?? []].flat())
  list('other', 'Now', conditionsOnly(after, before))
  list('other', 'No longer', conditionsOnly(before, after))
  for (const [pool, name] of Object.entries({ karma: 'Karma', ...ENERGY_NAMES })) {
    const [from, to] = [before, after].map((vitals) => vitals[pool as 'karma' | keyof typeof ENERGY_NAMES])
    if (from !== to) tell(pool === 'karma' ? 'karma' : 'energy', `${name} from ${from} to ${to}`)
  }
  if (!before.eruption !== !after.eruption && after.down !== 'dead')
    tell('energy', after.eruption ? 'Still erupted' : 'The eruption ended')
  return lines
}

/** Dying, coming round and the like; undefined where there is none. */
export function changeOfState({ down: before }: Vitals, { down }: Vitals): HistoryLine | undefined {
  if (down === before) return undefined
  const text =
    before === 'dead' ? 'Alive again' : down === 'dead' ? 'Died' : down ? 'Knocked out' : 'Came round'
  return { about: 'wound', text }
}

/** For where it is not known what made them so. */
export function stateOf(vitals: Vitals): HistoryLine[] {
  const { wounds, conditions, down } = vitals
  const state = [
    ...(down ? [down.replace('-', ' ')] : []),
    ...woundNames(wounds),
    ...conditions.map(conditionName),
  ]
  const left = bleedsOutIn(vitals)
  if (left !== null) state.push(`${duration(left)} to live`)
  return state.length > 0 ? [{ about: 'wound', text: `Afterwards: ${state.join(', ')}` }] : []
}
