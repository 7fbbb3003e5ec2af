import { fold } from '@shared/fold'
import { cite } from '@shared/notation/misread'
import { BadInput } from './command'

const MOST_OFFERED = 8

const loosely = (name: string): string => fold(name).replace(/\s+/g, ' ').trim()

/** The exact spelling wins; else letter case and accents do not count. */
export function named<T>(items: readonly T[], nameOf: (item: T) => string, name: string): T[] {
  const exact = items.filter((item) => nameOf(item) === name)
  return exact.length > 0 ? exact : items.filter((item) => loosely(nameOf(item)) === loosely(name))
}

/** The one item of that name. `kind` is what the message calls it. */
export function pick<T>(items: readonly T[], nameOf: (item: T) => string, name: string, kind: string): T {
  const [first, ...others] = named(items, nameOf, name)
  if (others.length > 0)
    throw new BadInput(`More than one ${kind} is called ${cite(name)}. Rename all but one.`)
  if (first !== undefined) return first
  const names = items.map(nameOf)
  const similar = names.filter((each) => loosely(each).includes(loosely(name).slice(0, 4)))
  const offered = similar.length > 0 ? similar : names
  const list =
    offered.slice(0, MOST_OFFERED).map(cite).join(', ') + (offered.length > MOST_OFFERED ? ' …' : '')
  throw new BadInput(`No ${kind} is called ${cite(name)}.${list && ` Try ${list}.`}`)
}
