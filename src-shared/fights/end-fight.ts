import type { Encounter } from '../campaign/encounter'
import type { HistoryEntry } from '../campaign/history'
import { entriesBetween } from '../campaign/log'
import type { CampaignReader, Change } from '../campaign/records'
import { elapse } from '../party/clock'
import { historyEntry } from '../party/history'
import { displayName } from '../rules/sheet'
import { fightChange } from './fight-change'
import { recapOf } from './recap'
import { fateOf, summarise } from './summary'
import { writeBacks, type WriteBack } from './write-back'

export interface Ending {
  change: Change
  /** What the fight's seconds did to those who were not in it. */
  news: string[]
}

/** An eruption that has ended leaves no trace in the fight's state, so it is found in the log. */
function eruptedIn(campaign: CampaignReader, { id, logLength }: Encounter): Set<string> {
  const events = entriesBetween(campaign, id, 0, logLength).flatMap((entry) => entry.events)
  return new Set(
    events.flatMap((event) => (event.type === 'fact' && event.fact === 'erupts' ? event.by : [])),
  )
}

function historyOfFight(
  encounter: Encounter,
  erupted: ReadonlySet<string>,
  { character, fighter, changes }: WriteBack,
  at: number,
  newId: () => string,
): HistoryEntry[] {
  const fate = fateOf(fighter)
  if (fate === 'Never arrived' && changes.length === 0) return []
  const story = `${erupted.has(fighter.id) ? 'erupted; ' : ''}${fate.toLowerCase()}`
  const fought = { about: 'fight', text: `${displayName(encounter)}: ${story}` } as const
  return [fought, ...changes].map((line) => historyEntry(newId(), character.id, at, line))
}

/**
 * One change that ends a fight, writes its named characters' state back, moves the campaign's clock and files a
 * recap. The sheets of those in `leftOut` stay as they are. Null where the fight is not running. `campaign` should
 * hold the fight's whole log.
 */
export function endFight(
  campaign: CampaignReader,
  encounter: Encounter,
  leftOut: ReadonlySet<string>,
  newId: () => string,
): Ending | null {
  const { fight } = encounter
  const { change } = fightChange(encounter, { type: 'end' })
  if (!fight || !change) return null
  // The fight is still running in `campaign`, so its own fighters' clocks do not run a second time.
  const { settings, characters: bystanders, history, news } = elapse(campaign, fight.seconds, newId)
  const written = writeBacks(campaign, fight).filter(({ character }) => !leftOut.has(character.id))
  const erupted = eruptedIn(campaign, encounter)
  const put = [
    ...change.put,
    settings,
    ...bystanders,
    ...history,
    ...written.map(({ character, fighter }) => ({ ...character, vitals: fighter.vitals })),
    ...written.flatMap((each) => historyOfFight(encounter, erupted, each, settings.clock, newId)),
    recapOf(campaign, encounter, summarise(fight), written, newId(), erupted),
  ]
  return { change: { put, remove: [] }, news }
}
