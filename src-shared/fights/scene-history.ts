import type { Fact, FightEvent } from '../encounter/events'
import type { Fight } from '../encounter/fight'
import { findFighter, nameOf } from '../encounter/roster'
import type { HistoryLine } from '../party/history'
import { succeeds } from '../rules/tests'

const energy = (text: string): HistoryLine => ({ about: 'energy', text })

const FACT_LINES: Partial<Record<Fact, (text: string) => HistoryLine>> = {
  backlash: () => energy('A backlash added 1 Primal'),
  erupts: (effects) => energy(effects ? `Erupted, and ${effects}` : 'Erupted'),
  'burns-out': (ending) => energy(`The eruption ended: ${ending}`),
  calms: () => energy('Spent 1 Celestial to burn 1 Primal'),
  power: (name) => energy(`Used ${name}`),
  spends: (what) => energy(`Spent ${what} on a roll`),
  karma: () => ({ about: 'karma', text: 'Spent Karma on a roll' }),
  'bleeds-out': () => ({ about: 'wound', text: 'Bled to death' }),
}

/** By fighter. */
function linesOf(event: FightEvent, fight: Fight): [string, HistoryLine | undefined][] {
  if (event.type === 'fact') return [[event.by, FACT_LINES[event.fact]?.(event.text)]]
  if (event.type !== 'test') return []
  const { by, on } = event
  const won = succeeds(event.result.degree)
  const ifWon = (line: HistoryLine): HistoryLine | undefined => (won ? line : undefined)
  switch (event.purpose) {
    case 'first-aid':
      return [[on, ifWon({ about: 'wound', text: `${nameOf(fight, by)} stopped the bleeding` })]]
    case 'resist':
      return [[by, energy(won ? 'Held an eruption back' : 'Failed to resist')]]
    case 'come-down':
      return [[by, ifWon(energy('Came down'))]]
    case 'talk-down':
      return [
        [by, energy(`Spent 1 Celestial to talk ${nameOf(fight, on)} down`)],
        [on, ifWon(energy(`Talked down by ${nameOf(fight, by)}`))],
      ]
    default:
      return []
  }
}

/** A scene has no log, so what happens in it goes straight into its characters' histories. Extras have none. */
export function historyOfEvents(
  events: readonly FightEvent[],
  fight: Fight,
): { characterId: string; line: HistoryLine }[] {
  return events
    .flatMap((event) => linesOf(event, fight))
    .flatMap(([id, line]) => {
      const fighter = findFighter(fight, id)
      return line && fighter && fighter.sheet.role !== 'extra'
        ? { characterId: fighter.characterId, line }
        : []
    })
}
