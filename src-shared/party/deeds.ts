import { beingOf, type Character } from '../campaign/character'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader, Change } from '../campaign/records'
import type { Being } from '../rules/kaiju'
import { copyVitals } from '../rules/vitals'
import { isSame } from '../same'
import { historyEntry, karmaHistory, type HistoryLine } from './history'
import { changeOfState } from './vitals-history'

/** Changes a being's vitals, and may answer with a line for their history. */
export type Deed = (being: Being) => HistoryLine | undefined

/** What a deed changes. Where it has no line of history of its own, a change of Karma or of state still gets one. */
export function deedChange(
  campaign: CampaignReader,
  character: Character,
  deed: Deed,
  historyId: string,
): Change {
  const vitals = copyVitals(character.vitals)
  const line = deed({ ...beingOf(character), vitals }) ?? changeOfState(character.vitals, vitals)
  const after = { ...character, vitals }
  const { put = [], remove = [] } =
    line && character.role !== 'extra'
      ? { put: [historyEntry(historyId, character.id, settingsOf(campaign).clock, line)] }
      : karmaHistory(campaign, character, after)
  return { put: isSame(character.vitals, vitals) ? put : [after, ...put], remove }
}
