import type { Fighter } from '../encounter/fighter'
import { seenScenery } from './seen-crowds'
import { logId, RECENT_ENTRIES, type Encounter, type LogEntry } from '../campaign/encounter'
import { entriesBetween } from '../campaign/log'
import { withRecords } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import type { EventOf, Fact, FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import { findZone } from '../encounter/map/state'
import { narrate, type NameOf } from '../encounter/narrate'
import { findFighter, sceneryLabel, vehiclesOf } from '../encounter/roster'
import { gutCheckCalls, type GutCheck } from '../fights/gut-checks'
import { withAnd } from '../numbers'
import { STUN_ROUNDS } from '../rules/injury'
import { displayName } from '../rules/sheet'
import { SEVERITIES } from '../rules/vitals'
import type { Gate } from './gate'
import { formerLabels, risenIn, withoutIdentity } from './seen-forms'

const PASSAGES_TOLD = 2

const SEEN_EVENTS = new Set<FightEvent['type']>([
  'attack',
  'stun',
  'wound',
  'wreck',
  'blast',
  'test',
  'blow',
  'gut-check',
])
const SEEN_FACTS = new Set<Fact>([
  'joins',
  'arrives',
  'flees',
  'surrenders',
  'holds',
  'interrupts',
  'stopped',
  'recovers',
  'draws',
  'reloads',
  'begins-reload',
  'tends',
  'takes-hold',
  'no-harm',
  'distracts',
  'bleeds-out',
  'erupts',
  'burns-out',
  'power',
  'fizzles',
  'takes-cover',
  'stray-shot',
  'casualties',
  'rises',
  'retreats',
  'afflicts',
])

export interface LastResult {
  /** Empty until the players have seen something happen. */
  text: string
  /** Whose gesture it was. */
  byId: string | null
  /** The kaiju that it brought on. */
  risen?: Fighter
}

function isPublic(event: FightEvent, fight: Fight, isSeen: (id: string) => boolean): boolean {
  if (!('by' in event) || !isSeen(event.by)) return false
  if ('on' in event && event.on !== null && !isSeen(event.on)) return false
  if (event.type === 'move') return !event.ruled
  if (event.type !== 'fact') return SEEN_EVENTS.has(event.type)
  // What the GM types for an NPC's action is a note to self.
  if (event.fact === 'acts') return findFighter(fight, event.by)?.sheet.role === 'player'
  return SEEN_FACTS.has(event.fact)
}

/** A move names its zone only while that is revealed, and then as it is called now. */
function withSeenZone(event: FightEvent, { map }: Fight): FightEvent {
  if (event.type !== 'move') return event
  const zone = findZone(map, event.zoneId)
  return { ...event, zone: zone?.revealed ? displayName(zone) : '' }
}

/** The log's own words, but for the few sentences that carry a figure. */
function withoutFigures(events: FightEvent[], nameOf: NameOf, vehicles?: string[]): string[] {
  return narrate(events, nameOf, vehicles).map(({ text, events: [first] }) => {
    if (first?.type === 'blow' && first.effect === 'hit' && first.lost > 0)
      return `${nameOf(first.by)} hurts ${nameOf(first.on)}.`
    if (first?.type === 'fact' && first.fact === 'distracts')
      return `${nameOf(first.by)} distracts ${nameOf(first.on ?? '')}.`
    if (first?.type === 'fact' && first.fact === 'erupts') return `${nameOf(first.by)} erupts!`
    return text.replaceAll(`stunned for ${STUN_ROUNDS} rounds`, 'stunned')
  })
}

/** Those who failed come first, since the line may be cut short. */
function gutCheckSummary(checks: GutCheck[], nameOf: NameOf): string {
  const against = checks[0]?.text ?? ''
  const told = (passed: boolean, one: string, many: string): string[] => {
    const names = checks.filter((check) => check.passed === passed).map(({ by }) => nameOf(by))
    return names.length > 0 ? [`${withAnd(names)} ${names.length > 1 ? many : one}.`] : []
  }
  const results = [...told(false, 'fails', 'fail'), ...told(true, 'passes', 'pass')]
  return `Gut check${against && ` (${against})`}: ${results.join(' ')}`
}

function gravest<T extends EventOf<'stun' | 'wound'>>(harms: T[]): T[] {
  const rank = (harm: T): number =>
    'killed' in harm && harm.killed
      ? SEVERITIES.length
      : SEVERITIES.findIndex((each) => each === harm.severity)
  return harms.sort((one, other) => rank(other) - rank(one)).slice(0, 1)
}

/**
 * A volley that is too long to tell is counted, with the worst that it did. Null for anything else.
 * A question to the GM splits a volley, so these may be only its last attacks.
 */
function volleySummary(events: FightEvent[], nameOf: NameOf): string | null {
  const attacks = events.filter((event) => event.type === 'attack')
  const [first] = attacks
  if (!first || attacks.length <= PASSAGES_TOLD || attacks.some(({ on }) => on !== first.on)) return null
  const hits = attacks.filter(({ hit }) => hit).length
  const harm = [
    ...gravest(events.filter((event) => event.type === 'stun')),
    ...gravest(events.filter((event) => event.type === 'wound')),
    // A wreck's event tells only of what is worse than before.
    ...events.filter((event) => event.type === 'wreck' && event.damage !== 'intact').slice(-1),
  ]
  const wounds = events.filter((event) => event.type === 'wound' && event.severity).length
  // The sentence about the harm names the target.
  const onWhom = harm.length > 0 ? '' : ` ${nameOf(first.on)}`
  const count = `Of the last ${attacks.length} attacks, ${hits || 'none'} hit${onWhom}${wounds > 1 ? `, leaving ${wounds} wounds. The worst:` : '.'}`
  const after = withoutFigures(events.filter(({ type }) => type === 'fact').slice(-1), nameOf)
  return [count, ...withoutFigures(harm, nameOf), ...after].join(' ')
}

/** The last thing that happened among those whom the players can see. Anything else leaves it as it was. */
export function lastResult(
  campaign: CampaignReader,
  encounter: Encounter,
  fight: Fight,
  labels: Map<string, string>,
  gate: Gate,
): LastResult {
  const scenery = seenScenery(fight)
  const names = new Map([
    ...labels,
    ...[...scenery.structures, ...scenery.crowds].map(
      (each) => [each.id, gate.pass(sceneryLabel(scenery, each))] as const,
    ),
  ])
  // Coming into view does not tell what someone did while they were out of it.
  const asSeen = (entry: LogEntry): LogEntry => {
    const isSeen = (id: string): boolean => names.has(id) && !entry.unseen.includes(id)
    const events = entry.events
      .filter((event) => isPublic(event, fight, isSeen))
      .flatMap((event) => withoutIdentity(event, fight))
    return { ...entry, events: gate.pass(events.map((event) => withSeenZone(event, fight))) }
  }
  const recentAsSeen = (): CampaignReader =>
    withRecords(campaign, entriesBetween(campaign, encounter.id, oldest, encounter.logLength).map(asSeen))
  // Looking no further back keeps a turn's cost the same however long the log is.
  const oldest = Math.max(0, encounter.logLength - RECENT_ENTRIES)
  const seen: FightEvent[] = []
  for (let index = encounter.logLength - 1; index >= oldest; index--) {
    const entry = campaign.get('log', logId(encounter.id, index))
    const told = entry && asSeen(entry)
    if (told) seen.unshift(...told.events)
    const [first] = seen
    // With typed dice an attack takes several entries, and is told whole.
    if (!first || ((first.type === 'stun' || first.type === 'wound') && index > oldest)) continue
    // What a kaiju did is never told of its small form, nor the other way round.
    const former = told && formerLabels(fight, told)
    const nameOf: NameOf = (id) => gate.pass(former?.get(id) ?? '') || (names.get(id) ?? 'Someone')
    const checks = first.type === 'gut-check' && gutCheckCalls(recentAsSeen(), encounter).at(-1)
    const summary = checks ? gutCheckSummary(checks, nameOf) : volleySummary(seen, nameOf)
    const passages = summary ? [summary] : withoutFigures(seen, nameOf, vehiclesOf(fight))
    return {
      text: passages.slice(-PASSAGES_TOLD).join(' '),
      byId: 'by' in first ? first.by : null,
      risen: risenIn(seen, fight),
    }
  }
  return { text: '', byId: null }
}
