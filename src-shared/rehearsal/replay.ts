import type { LogEntry } from '../campaign/encounter'
import { copyFight } from '../encounter/copy-fight'
import { totalCasualties } from '../encounter/crowds'
import type { Fight } from '../encounter/fight'
import { findFighter, labelOf } from '../encounter/roster'
import { logEntryOf } from '../fights/log-entry'
import { fateOf } from '../fights/summary'
import { withAnd } from '../numbers'
import type { GeneratorState } from '../rules/dice'
import { displayName } from '../rules/sheet'
import { casualtyCount } from '../rules/wreckage'
import { playFight, type Run } from './play'
import { tacticianFor, type Tactics } from './tactics'

const ENCOUNTER_ID = 'rehearsal'

/** One run of a rehearsal again, from the dice that it began with, and this time with its log. */
export function replay(
  start: Fight,
  dice: GeneratorState,
  tactics: Tactics = 'plain',
): Run & { log: LogEntry[] } {
  const log: LogEntry[] = []
  let before = start
  const run = playFight(start, dice, tacticianFor(tactics), (events, fight) => {
    if (events.length > 0) log.push(logEntryOf(ENCOUNTER_ID, log.length, events, fight, before))
    before = copyFight(fight)
  })
  return { ...run, log }
}

/** Who fell in a run, a line for each side. Those who were down before it began are left out. */
export function casualtiesOf(start: Fight, end: Fight): string[] {
  const fallen = end.fighters.filter(
    (fighter) => fateOf(fighter) !== fateOf(findFighter(start, fighter.id) ?? fighter),
  )
  const bySide = end.sides.flatMap((side) => {
    const parts = (['Dead', 'Knocked out', 'Wrecked'] as const).flatMap((fate) => {
      const names = fallen
        .filter((each) => each.sideId === side.id && fateOf(each) === fate)
        .map((each) => labelOf(end, each))
        .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
      return names.length > 0 ? `${withAnd(names)} ${fate.toLowerCase()}` : []
    })
    return parts.length > 0 ? `${displayName(side)}: ${parts.join('; ')}.` : []
  })
  const bystanders = totalCasualties(end)
  return bystanders > 0 ? [...bySide, `Bystanders: ${casualtyCount(bystanders)}.`] : bySide
}
