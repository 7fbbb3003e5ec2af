import { logId, type LogEntry } from '../campaign/encounter'
import { namesIn } from '../campaign/fight-change'
import type { Fight } from '../encounter/fight'
import type { GeneratorState } from '../rules/dice'
import { playFight, type Run } from './play'
import { Tactician } from './tactics'

const ENCOUNTER_ID = 'rehearsal'

/** One run of a rehearsal again, from the dice that it began with, and this time with its log. */
export function replay(start: Fight, dice: GeneratorState): Run & { log: LogEntry[] } {
  const log: LogEntry[] = []
  const run = playFight(start, dice, new Tactician(), (events, fight) => {
    if (events.length === 0) return
    const id = logId(ENCOUNTER_ID, log.length)
    log.push({
      kind: 'log',
      id,
      encounterId: ENCOUNTER_ID,
      round: fight.round,
      names: namesIn(events, fight),
      events,
    })
  })
  return { ...run, log }
}
