import { saveGenerator } from '../rules/dice'
import { answerCommands } from './answers'
import type { Command, CommandOf, CommandType } from './commands'
import { turnCommands } from './countdown/turns'
import { crowdCommands } from './crowds'
import { kaijuCommands } from './eruptions'
import type { FightEvent } from './events'
import type { Fight } from './fight'
import { rosterCommands } from './joining'
import { mapCommands } from './map/moving'
import { overrulingCommands } from './overruling'
import { positionCommands } from './positions'
import { impossible, Refused, type Refusal } from './refusal'
import { timeCommands } from './rounds'
import { scoreTestCommands } from './score-tests'
import { settle } from './settle'
import { Table } from './table'
import { tacticalCommands } from './tactical/turn'

const HANDLERS: { [T in CommandType]: (table: Table, command: CommandOf<T>) => void } = {
  ...rosterCommands,
  ...positionCommands,
  ...mapCommands,
  ...crowdCommands,
  ...turnCommands,
  ...tacticalCommands,
  ...answerCommands,
  ...scoreTestCommands,
  ...kaijuCommands,
  ...timeCommands,
  ...overrulingCommands,
}

export type Outcome = { events: FightEvent[]; refusal?: never } | { refusal: Refusal; events?: never }

function handle<T extends CommandType>(table: Table, command: CommandOf<T>): void {
  HANDLERS[command.type](table, command)
}

/**
 * The one way that a fight changes. It changes `fight` in place and reports the events, or refuses and
 * changes nothing. To keep the earlier state, as the app does, apply the command to a `copyFight`.
 */
export function apply(fight: Fight, command: Command): Outcome {
  if (fight.over) return { refusal: impossible('This fight is over.') }
  const table = new Table(fight, command.force === true)
  const turnWasUnderWay = fight.actingId !== null
  try {
    handle(table, command)
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal }
    throw error
  }
  if (command.byHand) Object.assign(fight, { byHand: true, rollsRest: false })
  if (!fight.over) settle(table, turnWasUnderWay)
  fight.generator = saveGenerator(table.generator)
  return { events: table.events }
}
