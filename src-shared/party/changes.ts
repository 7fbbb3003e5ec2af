import type { Character } from '../campaign/character'
import { fightChange } from '../campaign/fight-change'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader, Change } from '../campaign/records'
import { LIMITS } from '../limits'
import type { Being } from '../rules/kaiju'
import { copyVitals } from '../rules/vitals'
import { beingNow, engagements } from './engaged'
import { historyEntry, karmaHistory, type HistoryLine } from './history'

/** Changes a being's vitals, and may answer with a line for their history. */
export type Deed = (being: Being) => HistoryLine | undefined

/**
 * What a deed changes: the character, or their fighter while a fight holds their state.
 * Where the deed has no line of its own, a change of Karma still gets one.
 */
export function deedChange(
  campaign: CampaignReader,
  character: Character,
  deed: Deed,
  historyId: string,
): Change {
  const before = beingNow(campaign, character).vitals
  const vitals = copyVitals(before)
  const line = deed({ sheet: character, vitals })
  const after = { ...character, vitals }
  const { put = [], remove = [] } =
    line && character.role !== 'extra'
      ? { put: [historyEntry(historyId, character.id, settingsOf(campaign).clock, line)] }
      : karmaHistory(campaign, { ...character, vitals: before }, after)
  const engaged = engagements(campaign).get(character.id)
  if (!engaged) return { put: [after, ...put], remove }
  const { encounter, fighter } = engaged
  const { change } = fightChange(encounter, { type: 'overrule', fighterId: fighter.id, changes: { vitals } })
  // Karma from outside the fight is the sheet's too, and so outlasts a reset of the fight.
  const karma = Math.max(0, Math.min(LIMITS.score, character.vitals.karma + vitals.karma - before.karma))
  const sheet =
    karma === character.vitals.karma ? [] : [{ ...character, vitals: { ...character.vitals, karma } }]
  return change ? { put: [...change.put, ...sheet, ...put], remove } : { put: [], remove: [] }
}
