import type { LogEntry } from '../campaign/encounter'
import { hasSecretIdentity, inForm, isSummoned, showsAsKaiju } from '../encounter/appearance'
import type { FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { findFighter } from '../encounter/roster'
import { isSummoner } from '../rules/kaiju'
import { playerLabels } from './labels'

// What the players are told of a kaiju's two forms.

const ERUPTION_TESTS = ['resist', 'steer', 'come-down', 'talk-down']

/** Of a kaiju whose identity is secret, the players see it rise, and nothing of the eruption behind that. */
export function withoutIdentity(event: FightEvent, fight: Fight): FightEvent[] {
  const isOfEruption =
    (event.type === 'test' && ERUPTION_TESTS.includes(event.purpose)) ||
    (event.type === 'fact' && (event.fact === 'erupts' || event.fact === 'burns-out'))
  const kaiju = isOfEruption && findFighter(fight, event.on ?? event.by)
  if (!kaiju || !hasSecretIdentity(kaiju)) return [event]
  const rises = event.type === 'fact' && event.fact === 'erupts' && !isSummoner(kaiju)
  return rises ? [{ ...event, fact: 'rises', text: '' }] : []
}

/** The players' names, for those who were in another form in this entry than they are in now. */
export function formerLabels(fight: Fight, { erupted = [], events, names }: LogEntry): Map<string, string> {
  const rose = (id: string): boolean =>
    events.some((event) => event.type === 'fact' && event.fact === 'rises' && event.by === id)
  const asThen = (fighter: Fighter): Fighter => {
    const { id, eruptedAs } = fighter
    if (!eruptedAs || isSummoned(fighter) || !names.some((each) => each.id === id)) return fighter
    const then = inForm(fighter, erupted.includes(id) || rose(id))
    return showsAsKaiju(then) === showsAsKaiju(fighter) ? fighter : then
  }
  const fighters = fight.fighters.map(asThen)
  const changed = fighters.filter((fighter, place) => fighter !== fight.fighters[place]).map(({ id }) => id)
  if (changed.length === 0) return new Map()
  return new Map([...playerLabels({ ...fight, fighters } as Fight)].filter(([id]) => changed.includes(id)))
}

/** The kaiju that these events bring on, if it is still there. */
export function risenIn(events: readonly FightEvent[], fight: Fight): Fighter | undefined {
  const latest = events
    .filter((event) => event.type === 'fact')
    .findLast(({ fact }) => fact === 'erupts' || fact === 'rises')
  const kaiju = findFighter(fight, latest?.by ?? null)
  return kaiju?.vitals.eruption && !isSummoner(kaiju) ? kaiju : undefined
}
