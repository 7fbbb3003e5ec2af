import { logId, type Encounter, type LogEntry } from '../campaign/encounter'
import type { Change } from '../campaign/records'
import type { Command } from '../encounter/commands'
import { apply } from '../encounter/engine'
import { isOrderRoll, type FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import { copyFight } from '../encounter/new-fight'
import type { Refusal } from '../encounter/refusal'
import { findFighter, findStructure, nameOf } from '../encounter/roster'

/** What everyone in these events is called; for someone just removed, what they were called `before`. */
export function namesIn(
  events: readonly FightEvent[],
  fight: Fight,
  before: Fight = fight,
): LogEntry['names'] {
  const ids = new Set(events.flatMap((event) => ['by' in event && event.by, 'on' in event && event.on]))
  return [...ids].flatMap((id) => {
    if (!id) return []
    const stays = findFighter(fight, id) ?? findStructure(fight, id)
    return [{ id, name: nameOf(stays ? fight : before, id) }]
  })
}

/** A copy with the latest round's rolls for order sorted by their tiebreaks, so that the log lists ties as they act. */
export function withTiesBroken(events: readonly FightEvent[], fight: Fight): FightEvent[] {
  const start = events.findLastIndex(({ type }) => type === 'round')
  const isRoll = (event: FightEvent, at: number): boolean => at > start && isOrderRoll(event)
  const tiebreakOf = (event: FightEvent): number =>
    ('by' in event && findFighter(fight, event.by)?.turn.tiebreak) || 0
  const rolls = events.filter(isRoll).sort((one, other) => tiebreakOf(other) - tiebreakOf(one))
  return events.map((event, at) => (isRoll(event, at) && rolls.shift()) || event)
}

export type FightChange =
  | { change: Change; encounter: Encounter; events: FightEvent[]; refusal?: never }
  | { refusal: Refusal; change?: never }

/** One command as a change to the campaign: the encounter afterwards, and a log entry if anything happened. */
export function fightChange(encounter: Encounter, command: Command): FightChange {
  const before = encounter.fight
  if (!before) return { refusal: { kind: 'impossible', reason: 'This fight has not started.' } }
  const fight = copyFight(before)
  const { events, refusal } = apply(fight, command)
  if (refusal) return { refusal }

  const { id: encounterId, logLength } = encounter
  const after = { ...encounter, fight, logLength: logLength + Math.min(1, events.length) }
  const names = namesIn(events, fight, before)
  const entry: LogEntry = {
    kind: 'log',
    id: logId(encounterId, logLength),
    encounterId,
    round: fight.round,
    // The log is kept, and a list that grew by `push` has room for 17.
    names: names.slice(),
    events: withTiesBroken(events, fight),
  }
  return {
    change: { put: events.length > 0 ? [after, entry] : [after], remove: [] },
    encounter: after,
    events,
  }
}
