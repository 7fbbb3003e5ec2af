import { logId, type LogEntry } from '../campaign/encounter'
import { inForm, showsAsKaiju } from '../encounter/appearance'
import { isOrderRoll, type FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import { findFighter, findScenery, isSeen, labelOf, nameOf } from '../encounter/roster'

/** What everyone in these events is called, in the form that they had `before`: an eruption ends after its last blow. */
function namesIn(events: readonly FightEvent[], fight: Fight, before: Fight): LogEntry['names'] {
  const ids = new Set(events.flatMap((event) => ['by' in event && event.by, 'on' in event && event.on]))
  return [...ids].flatMap((id) => {
    if (!id) return []
    const [was, is] = [findFighter(before, id), findFighter(fight, id)]
    if (was && is) return [{ id, name: labelOf(fight, inForm(is, was.vitals.eruption !== null)) }]
    const stays = is ?? findScenery(fight, id)
    return [{ id, name: nameOf(stays ? fight : before, id) }]
  })
}

/** A copy with the latest round's rolls for order sorted by their tiebreaks, so that the log lists ties as they act. */
function withTiesBroken(events: readonly FightEvent[], fight: Fight): FightEvent[] {
  const start = events.findLastIndex(({ type }) => type === 'round')
  const isRoll = (event: FightEvent, at: number): boolean => at > start && isOrderRoll(event)
  const tiebreakOf = (event: FightEvent): number =>
    ('by' in event && findFighter(fight, event.by)?.tiebreak) || 0
  const rolls = events.filter(isRoll).sort((one, other) => tiebreakOf(other) - tiebreakOf(one))
  return events.map((event, at) => (isRoll(event, at) && rolls.shift()) || event)
}

/** What one command did. `fight` is as it left things. */
export function logEntryOf(
  encounterId: string,
  index: number,
  events: readonly FightEvent[],
  fight: Fight,
  before = fight,
): LogEntry {
  const names = namesIn(events, fight, before)
  const isUnseen = (id: string): boolean => {
    const fighter = findFighter(fight, id) ?? findFighter(before, id)
    return fighter !== undefined && !isSeen(fighter)
  }
  const erupted = before.fighters
    .filter((fighter) => showsAsKaiju(fighter) && names.some(({ id }) => id === fighter.id))
    .map(({ id }) => id)
  return {
    kind: 'log',
    id: logId(encounterId, index),
    encounterId,
    round: fight.round,
    names,
    unseen: names.map(({ id }) => id).filter(isUnseen),
    ...(erupted.length > 0 && { erupted }),
    events: withTiesBroken(events, fight),
  }
}
