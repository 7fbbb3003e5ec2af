import { beingOf, type Character } from '../campaign/character'
import type { HistoryEntry } from '../campaign/history'
import { runningFights, settingsOf } from '../campaign/lookups'
import type { CampaignReader, Settings } from '../campaign/records'
import type { TimedEvent } from '../campaign/tracks'
import { DEFAULT_RULES, type HouseRules } from '../rules/house-rules'
import { bleedsOutIn } from '../rules/injury'
import { changeHeals, eruptionSecondsLeft } from '../rules/kaiju'
import { displayName } from '../rules/sheet'
import { bleedsToDeath, passTime } from '../rules/time'
import { copyVitals } from '../rules/vitals'
import { endingOf, healing } from './eruptions'
import { historyEntry, type HistoryLine } from './history'
import { conditionName, hasClockRunning } from './vitals'

export const DAY_SECONDS = 86_400

/** The first day is day 1. */
export const dayOf = (clock: number): number => Math.floor(clock / DAY_SECONDS) + 1

export function timeOf(clock: number): string {
  const parts = [Math.floor(clock / 3600) % 24, Math.floor(clock / 60) % 60]
  return parts.map((part) => String(part).padStart(2, '0')).join(':')
}

/** `Day 3, 14:05` */
export const clockName = (clock: number): string => `Day ${dayOf(clock)}, ${timeOf(clock)}`

/** Those whose clocks the campaign's clock runs: the named, unless a fight is running theirs. */
export function onTheClock(campaign: CampaignReader): Character[] {
  const fighting = runningFights(campaign)
  return campaign
    .all('character')
    .filter(({ id, role, vitals }) => role !== 'extra' && hasClockRunning(vitals) && !fighting.has(id))
}

export interface Dying {
  character: Character
  seconds: number
}

/** Who would bleed to death in that time, the soonest first. */
export function dyingWithin(
  characters: readonly Character[],
  seconds: number,
  rules = DEFAULT_RULES,
): Dying[] {
  return characters
    .filter((character) => bleedsToDeath(beingOf(character), seconds, rules))
    .map((character) => ({ character, seconds: bleedsOutIn(character.vitals) ?? 0 }))
    .sort((one, other) => one.seconds - other.seconds)
}

/** Whom the campaign's clock would kill in that time. */
export const killedByClock = (campaign: CampaignReader, seconds: number): Dying[] =>
  dyingWithin(onTheClock(campaign), seconds, settingsOf(campaign).rules)

/**
 * The time that can pass and still leave one healer a try at each of these, the soonest first.
 * A patient whose clock ends with the attempt is dead before the roll, hence the second to spare.
 */
export const timeToSpare = (patients: readonly Dying[], { firstAidSeconds }: HouseRules): number =>
  Math.min(...patients.map(({ seconds }, place) => seconds - (place + 1) * firstAidSeconds - 1))

/** Who would outlast that long a try at this patient, but die before the same healer had finished one at them. */
export function crowdedOut(campaign: CampaignReader, patientId: string, seconds: number): Dying[] {
  const { firstAidSeconds } = settingsOf(campaign).rules
  const late: Dying[] = []
  let spent = seconds
  for (const waiting of killedByClock(campaign, Number.MAX_SAFE_INTEGER)) {
    if (waiting.character.id === patientId || waiting.seconds <= seconds) continue
    if (waiting.seconds > spent + firstAidSeconds) spent += firstAidSeconds
    else late.push(waiting)
  }
  return late
}

/** The events that the clock would reach in that time, the soonest first. */
export function eventsWithin(campaign: CampaignReader, seconds: number): TimedEvent[] {
  const { clock } = settingsOf(campaign)
  return campaign
    .all('event')
    .filter(({ at }) => at > clock && at <= clock + seconds)
    .sort((one, other) => one.at - other.at)
}

/** `Day 2, 06:00: The ferry leaves.` */
export const eventOutcome = (event: TimedEvent): string =>
  `${clockName(event.at)}: ${displayName(event).replace(/(?<![.!?…])$/, '.')}`

/** Said before time is spent on something that cannot stop halfway, such as first aid. Empty for no events. */
export function eventsCaution(events: readonly TimedEvent[]): string {
  return events.length > 0 ? `The clock will reach ${events.map(eventOutcome).join(' ')}` : ''
}

export interface Elapsed {
  settings: Settings
  characters: Character[]
  history: HistoryEntry[]
  /** What happened, in sentences for the GM. */
  news: string[]
}

/**
 * Moves the campaign's clock on, which is the one way that an event happens. History is dated to the moment that
 * each clock ran out. `except` have had this time already.
 */
export function elapse(
  campaign: CampaignReader,
  seconds: number,
  newId: () => string,
  except?: ReadonlySet<string>,
): Elapsed {
  const settings = settingsOf(campaign)
  const history: HistoryEntry[] = []
  const news: string[] = []
  const characters = onTheClock(campaign)
    .filter(({ id }) => !except?.has(id))
    .map((character) => {
      const name = displayName(character)
      const vitals = copyVitals(character.vitals)
      // Nothing else happens to someone after they have died.
      const lived = bleedsToDeath(beingOf(character), seconds, settings.rules)
        ? (bleedsOutIn(vitals) ?? 0)
        : seconds
      const passed = passTime({ ...beingOf(character), vitals }, lived, settings.rules)
      const record = (after: number, line: HistoryLine): void =>
        void history.push(historyEntry(newId(), character.id, settings.clock + after, line))
      if (passed.burntOut) {
        const before = { ...beingOf(character), vitals: { ...character.vitals, down: vitals.down } }
        const text = `The eruption burnt out${healing(before, settings.rules)}`
        record(eruptionSecondsLeft(before.vitals), { about: 'energy', text })
        news.push(`${endingOf(before, changeHeals(before, settings.rules))}.`)
      }
      if (passed.bledOut) {
        record(lived, { about: 'wound', text: 'Bled to death' })
        news.push(`${name} bleeds to death.`)
      }
      for (const ended of passed.conditionsEnded)
        news.push(`${conditionName({ name: ended })} wears off ${name}.`)
      return { ...character, vitals }
    })
  news.push(...eventsWithin(campaign, seconds).map(eventOutcome))
  return { settings: { ...settings, clock: settings.clock + seconds }, characters, history, news }
}
