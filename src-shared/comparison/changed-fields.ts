import { clockName } from '../party/clock'
import { isComposite, isSame } from '../same'
import { abridged, textDifference, type TextPart } from './text-difference'

export interface ChangedField {
  field: string
  before: string
  now: string
  /** For a text too long for `before` and `now` to hold: the passages that differ. */
  passages?: TextPart[]
}

const MOST_FIELDS = 6
const LONGEST_VALUE = 60
const CONTEXT = 15

const keysOf = (a: object, b: object): string[] => [...new Set([...Object.keys(a), ...Object.keys(b)])]

/** What an item of a list is called: a tag, a skill's name, a wound's severity. */
function nameOf(item: unknown): string | null {
  const name = isComposite(item) ? (item.name ?? item.severity) : item
  return typeof name === 'string' && name !== '' ? name : null
}

function show(value: unknown, from: number): string {
  if (value === undefined || value === null || value === '') return 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return String(value)
  if (isComposite(value) && typeof value.round === 'number')
    return `${value.over ? 'ended in' : 'in'} round ${value.round}`
  if (typeof value !== 'string') return 'present'
  return `${from > 0 ? '…' : ''}${value.slice(from, from + LONGEST_VALUE)}${value.length > from + LONGEST_VALUE ? '…' : ''}`
}

/** An item that only one version has. */
function showItem(item: unknown): string {
  if (item === undefined) return 'none'
  return isComposite(item) && 'value' in item ? show(item.value, 0) : 'present'
}

/** Two long texts are shown from just before where they part. */
function startOfDifference(a: unknown, b: unknown): number {
  if (typeof a !== 'string' || typeof b !== 'string') return 0
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return at < LONGEST_VALUE - CONTEXT ? 0 : at - CONTEXT
}

/** Fields whose own names would mean nothing to a GM. */
const FIELD_NAMES = new Map([
  ['logLength', 'entries in the log'],
  ['endsIn', 'seconds left'],
  ['asks', 'whose rolls are typed'],
  ['order', 'turn order'],
  ['count', 'how many'],
  ['karma', 'Karma'],
  ['primal', 'Primal'],
  ['celestial', 'Celestial'],
  ['burnsIn', 'seconds until Primal burns'],
])

const inWords = (key: string): string =>
  FIELD_NAMES.get(key) ?? key.replace(/Id$/, '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

/** Items are paired by id or name, so that taking one out does not seem to change all those after it. */
function byIdentity(list: unknown[]): Map<string, unknown> {
  const seen = new Map<unknown, number>()
  return new Map(
    list.map((item) => {
      const identity = (isComposite(item) && item.id) || nameOf(item)
      const copy = (seen.get(identity) ?? 0) + 1
      seen.set(identity, copy)
      return [JSON.stringify([identity, copy]), item]
    }),
  )
}

interface Change extends Pick<ChangedField, 'before' | 'now'> {
  path: string[]
  longTexts?: [before: string, now: string]
}

function* walkLists(before: unknown[], now: unknown[], path: string[]): Generator<Change> {
  const [was, is] = [byIdentity(before), byIdentity(now)]
  const identities = [...new Set([...was.keys(), ...is.keys()])]
  for (const [place, identity] of identities.entries()) {
    const [old, current] = [was.get(identity), is.get(identity)]
    const within = [...path, nameOf(old ?? current) ?? String(place + 1)]
    if (old !== undefined && current !== undefined) yield* walk(old, current, within)
    else yield { path: within, before: showItem(old), now: showItem(current) }
  }
  if (identities.length === was.size && was.size === is.size && !isSame([...was.keys()], [...is.keys()]))
    yield { path, before: 'another order', now: 'this order' }
}

/** Ids and a fight's workings would mean nothing to a GM, so these are told as a whole. */
function asAWhole(key: string, before: unknown, now: unknown): Omit<Change, 'path'> | null {
  if (key === 'clock' && typeof before === 'number' && typeof now === 'number')
    return { before: clockName(before), now: clockName(now) }
  if (key !== 'fight' && !key.endsWith('Id')) return null
  const [was, is] = [before, now].map((value) => show(typeof value === 'string' ? {} : value, 0)) as [
    string,
    string,
  ]
  return was === is ? { before: 'as it was then', now: 'as it is' } : { before: was, now: is }
}

function* walk(before: unknown, now: unknown, path: string[]): Generator<Change> {
  if (Array.isArray(before) && Array.isArray(now)) {
    yield* walkLists(before, now, path)
  } else if (isComposite(before) && isComposite(now)) {
    for (const key of keysOf(before, now)) {
      if (isSame(before[key], now[key])) continue
      const within = key === 'value' ? path : [...path, inWords(key)]
      const whole = asAWhole(key, before[key], now[key])
      if (whole) yield { path: within, ...whole }
      else yield* walk(before[key], now[key], within)
    }
  } else if (before !== now) {
    const from = startOfDifference(before, now)
    const areLong =
      typeof before === 'string' &&
      typeof now === 'string' &&
      Math.max(before.length, now.length) > LONGEST_VALUE
    yield {
      path,
      before: show(before, from),
      now: show(now, from),
      longTexts: areLong ? [before, now] : undefined,
    }
  }
}

/** The first few ways in which two versions of a record differ, in words. */
export function changedFields(before: object, now: object): ChangedField[] {
  const first = [...walk(before, now, [])].slice(0, MOST_FIELDS)
  return first.map(({ path, longTexts, ...values }) => ({
    field: path.join(' › '),
    ...values,
    ...(longTexts && { passages: abridged(textDifference(...longTexts)) }),
  }))
}

/** The parts of the record that hold the differences which `changedFields` leaves out. */
export function otherChangedParts(before: object, now: object): string[] {
  const rest = [...walk(before, now, [])].slice(MOST_FIELDS)
  return [...new Set(rest.flatMap(({ path }) => path.slice(0, 1)))]
}
