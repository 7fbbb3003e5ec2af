import type { Encounter } from '../campaign/encounter'
import type { HistoryEntry } from '../campaign/history'
import { entriesBetween } from '../campaign/log'
import type { CampaignReader, Change } from '../campaign/records'
import { elapse } from '../party/clock'
import { historyEntry } from '../party/history'
import { displayName } from '../rules/sheet'
import { fightOf } from './current-fight'
import { fightChange } from './fight-change'
import { recapOf } from './recap'
import { fateOf, summarise } from './summary'
import { tollsOf, type Toll } from './tolls'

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
  { character, fighter, changes }: Toll,
  at: number,
  newId: () => string,
): HistoryEntry[] {
  const fate = fighter ? fateOf(fighter) : 'Left'
  if ((fate === 'Never arrived' || !fighter) && changes.length === 0) return []
  const story = `${fighter && erupted.has(fighter.id) ? 'erupted; ' : ''}${fate.toLowerCase()}`
  const fought = { about: 'fight', text: `${displayName(encounter)}: ${story}` } as const
  return [fought, ...changes].map((line) => historyEntry(newId(), character.id, at, line))
}

/**
 * One change that ends a fight, writes its named characters' histories, moves the campaign's clock and files a recap.
 * Those in `restoring` go back to how they joined, where they can. Null where the fight is not running.
 * `campaign` should hold the fight's whole log.
 */
export function endFight(
  campaign: CampaignReader,
  encounter: Encounter,
  restoring: ReadonlySet<string>,
  newId: () => string,
): Ending | null {
  const fight = fightOf(campaign, encounter)
  const { change } = fightChange(campaign, encounter, { type: 'end' })
  if (!encounter.fight || !fight || !change) return null

  const cast = tollsOf(campaign, encounter.fight)
  const restored = cast.flatMap(({ character, restored }) => (restoring.has(character.id) && restored) || [])
  const kept = cast.filter(({ character }) => !restored.some(({ id }) => id === character.id))
  // Their clocks have run in the fight already.
  const ranHere = new Set(encounter.fight.named.map(({ characterId }) => characterId))
  const { settings, characters: bystanders, history, news } = elapse(campaign, fight.seconds, newId, ranHere)
  const erupted = eruptedIn(campaign, encounter)
  const put = [
    ...change.put.filter(({ id }) => !restored.some((character) => character.id === id)),
    ...restored,
    settings,
    ...bystanders,
    ...history,
    ...kept.flatMap((each) => historyOfFight(encounter, erupted, each, settings.clock, newId)),
    recapOf(campaign, encounter, summarise(fight), kept, newId(), erupted),
  ]
  return { change: { put, remove: [] }, news }
}
