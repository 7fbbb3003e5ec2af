import type { Character } from '../campaign/character'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader, CampaignRecord, Change } from '../campaign/records'
import { LIMITS } from '../limits'
import { clamp } from '../numbers'
import { beingNow, engagements, fightsOf, type Engagement } from '../party/engaged'
import { historyEntry, karmaHistory, type HistoryLine } from '../party/history'
import type { Being } from '../rules/kaiju'
import { copyVitals, type Vitals } from '../rules/vitals'
import { isSame } from '../same'
import { fightChange } from './fight-change'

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
  if (put.length + remove.length === 0 && isSame(before, vitals)) return { put, remove }
  const engaged = engagements(campaign).get(character.id)
  if (!engaged) return { put: [after, ...put], remove }
  const gained = vitals.karma - before.karma
  const withKarma = (held: Vitals): Vitals => ({
    ...held,
    karma: clamp(held.karma + gained, 0, LIMITS.score),
  })
  const overrule = ({ encounter, fighter }: Engagement, changed: Vitals): CampaignRecord[] =>
    fightChange(encounter, { type: 'overrule', fighterId: fighter.id, changes: { vitals: changed } }).change
      ?.put ?? []
  const ruling = overrule(engaged, vitals)
  if (ruling.length === 0) return { put: [], remove: [] }
  if (gained === 0) return { put: [...ruling, ...put], remove }
  // Karma from outside a fight is the sheet's and every other fight's too, and so outlasts a reset or an ending.
  const elsewhere = fightsOf(campaign, character.id)
    .filter(({ encounter }) => encounter !== engaged.encounter)
    .flatMap((other) => overrule(other, withKarma(other.fighter.vitals)))
  return {
    put: [...ruling, ...elsewhere, { ...character, vitals: withKarma(character.vitals) }, ...put],
    remove,
  }
}
