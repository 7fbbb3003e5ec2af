export interface ChangedField {
  field: string
  before: string
  now: string
}

const MOST_FIELDS = 6
const LONGEST_VALUE = 60
const CONTEXT = 15

const isComposite = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!isComposite(a) || !isComposite(b) || Array.isArray(a) !== Array.isArray(b)) return false
  for (const key in a) if (!isSame(a[key], b[key])) return false
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false
  return true
}

const keysOf = (a: object, b: object): string[] => [...new Set([...Object.keys(a), ...Object.keys(b)])]

const nameOf = (value: unknown): string | null =>
  isComposite(value) && typeof value.name === 'string' && value.name !== '' ? value.name : null

function show(value: unknown, from: number): string {
  if (value === undefined || value === null || value === '') return 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return String(value)
  if (isComposite(value) && typeof value.round === 'number') return `in round ${value.round}`
  if (typeof value !== 'string') return nameOf(value) ?? 'present'
  return `${from > 0 ? '…' : ''}${value.slice(from, from + LONGEST_VALUE)}${value.length > from + LONGEST_VALUE ? '…' : ''}`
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
  ['vitals', 'state'],
  ['generator', 'next dice'],
  ['asks', 'whose rolls are typed'],
])

const inWords = (key: string): string =>
  FIELD_NAMES.get(key) ?? key.replace(/Id$/, '').replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

function* walk(before: unknown, now: unknown, path: string[]): Generator<ChangedField> {
  if (isComposite(before) && isComposite(now)) {
    for (const key of keysOf(before, now)) {
      const label = Array.isArray(before)
        ? (nameOf(before[Number(key)]) ?? String(Number(key) + 1))
        : inWords(key)
      yield* walk(before[key], now[key], [...path, label])
    }
  } else if (before !== now) {
    const from = startOfDifference(before, now)
    yield { field: path.join(' › '), before: show(before, from), now: show(now, from) }
  }
}

/** The first few ways in which two versions of a record differ, in words. */
export function changedFields(before: object, now: object): ChangedField[] {
  const fields: ChangedField[] = []
  for (const field of walk(before, now, [])) if (fields.push(field) === MOST_FIELDS) break
  return fields
}
