import type { Character } from '../campaign/character'
import { withoutFight, type Encounter } from '../campaign/encounter'
import type { CampaignReader, CampaignRecord } from '../campaign/records'
import { isSame } from '../same'
import { tollsOf } from './tolls'

export interface Reset {
  /** The log is for the caller to remove. */
  put: CampaignRecord[]
  /** Those who stay as they are, because something else has changed them since they joined. */
  kept: Character[]
}

/** Drops a fight. One that is still running gives its named characters back the state that they joined with. */
export function resetFight(campaign: CampaignReader, encounter: Encounter): Reset {
  const { fight } = encounter
  const cast = fight && !fight.over ? tollsOf(campaign, fight) : []
  const restored = cast.flatMap(({ restored, character }) =>
    restored && !isSame(restored, character) ? restored : [],
  )
  return {
    put: [withoutFight(encounter), ...restored],
    kept: cast.flatMap(({ restored, character }) => (restored ? [] : character)),
  }
}
