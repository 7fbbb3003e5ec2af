import { revealOccupied } from '../encounter/map/revealing'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader, Change } from '../campaign/records'
import type { Choices } from '../encounter/actions'
import type { Command } from '../encounter/commands'
import { copyFight } from '../encounter/copy-fight'
import { apply } from '../encounter/engine'
import type { FightEvent } from '../encounter/events'
import { impossible, type Refusal } from '../encounter/refusal'
import { withChoices } from '../encounter/set-ups'
import { fightOf, readFight } from './current-fight'
import { logEntryOf } from './log-entry'
import { saveFight } from './save-fight'

export type FightChange =
  | { change: Change; encounter: Encounter; events: FightEvent[]; refusal?: never }
  | { refusal: Refusal; change?: never }

/**
 * One command as one change to the campaign: the encounter, a log entry if anything happened, and the characters whose
 * state it changed. `before` is given only for a fight that is just beginning.
 */
export function fightChange(
  campaign: CampaignReader,
  encounter: Encounter,
  command: Command,
  before = fightOf(campaign, encounter),
): FightChange {
  if (!before) return { refusal: impossible('This fight has not started.') }
  const fight = copyFight(before)
  const { events, refusal } = apply(fight, command)
  if (refusal) return { refusal }
  revealOccupied(fight)

  const { id, logLength } = encounter
  const saved = saveFight(campaign, encounter.fight, fight)
  const log = events.length > 0 ? [logEntryOf(id, logLength, events, fight, before)] : []
  const after = { ...encounter, fight: saved.fight, logLength: logLength + log.length }
  return { change: { put: [after, ...log, ...saved.characters], remove: [] }, encounter: after, events }
}

/** The encounter with more chosen for a fighter's next action, and nothing else changed. */
export function setUpChange(
  campaign: CampaignReader,
  encounter: Encounter,
  fighterId: string,
  choices: Choices,
): Encounter {
  const { fight } = encounter
  return {
    ...encounter,
    fight: fight && { ...fight, setUps: withChoices(readFight(campaign, fight), fighterId, choices) },
  }
}
