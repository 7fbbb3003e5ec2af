import { isComposite, isSame } from '../same'
import { mergeText } from './text'

/** Stands for a base that is not at hand. `undefined` is a base that lacked the value. */
export const UNKNOWN = Symbol('unknown')

/** A merge's result twice over: with every clash settled for the first version, and for the second. */
export type BothWays<T = unknown> = [first: T, second: T]

type Fields = Record<string, unknown>

const isFields = (value: unknown): value is Fields => isComposite(value) && !Array.isArray(value)

export function mergeWhole<T>(base: unknown, first: T, second: T): BothWays<T> {
  if (isSame(base, first)) return [second, second]
  return isSame(base, second) ? [first, first] : [first, second]
}

export function mergeValues(base: unknown, first: unknown, second: unknown): BothWays {
  const whole = mergeWhole(base, first, second)
  if (isSame(...whole)) return whole
  if (typeof base === 'string' && typeof first === 'string' && typeof second === 'string')
    return mergeText(base, first, second)
  if (Array.isArray(first) && Array.isArray(second)) return mergeLists(base, first, second) ?? whole
  return isFields(first) && isFields(second) ? mergeFields(base, first, second) : whole
}

/** Each of `units` is a set of fields that is taken whole. */
export function mergeFields(
  base: unknown,
  first: Fields,
  second: Fields,
  units: string[][] = [],
): BothWays<Fields> {
  const merged = [...new Set([...Object.keys(first), ...Object.keys(second)])].map((key) => {
    const unit = units.find((fields) => fields.includes(key))
    if (!unit)
      return { key, ways: mergeValues(isFields(base) ? base[key] : UNKNOWN, first[key], second[key]) }
    const of = (fields: Fields): unknown[] => unit.map((field) => fields[field])
    const ways = mergeWhole(isFields(base) ? of(base) : UNKNOWN, of(first), of(second))
    return { key, ways: ways.map((values) => values[unit.indexOf(key)]) }
  })
  const taking = (side: 0 | 1): Fields =>
    Object.fromEntries(
      merged.flatMap(({ key, ways }) => (ways[side] === undefined ? [] : [[key, ways[side]]])),
    )
  return [taking(0), taking(1)]
}

/** Null where the items cannot be told apart, by an id, a name or being a word. */
function byKey(list: unknown[]): Map<unknown, unknown> | null {
  const items = new Map(list.map((item) => [isFields(item) ? (item.id ?? item.name) : item, item]))
  return items.size === list.length && [...items.keys()].every((key) => typeof key === 'string')
    ? items
    : null
}

function mergeLists(base: unknown, first: unknown[], second: unknown[]): BothWays<unknown[]> | null {
  const [was, a, b] = [byKey(Array.isArray(base) ? base : []), byKey(first), byKey(second)]
  if (!was || !a || !b) return null
  const isReordered = !isSame(
    [...a.keys()].filter((key) => was.has(key)),
    [...was.keys()].filter((key) => a.has(key)),
  )
  const keys = new Set(isReordered ? [...a.keys(), ...b.keys()] : [...b.keys(), ...a.keys()])
  // With no base, an item that only one list has may have been added or removed, so it clashes.
  const merged = [...keys].map((key) =>
    mergeValues(base === UNKNOWN ? UNKNOWN : was.get(key), a.get(key), b.get(key)),
  )
  const taking = (side: 0 | 1): unknown[] =>
    merged.map((ways) => ways[side]).filter((item) => item !== undefined)
  return [taking(0), taking(1)]
}
