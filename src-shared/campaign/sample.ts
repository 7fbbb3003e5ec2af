import { newSettings, type CampaignRecord } from './records'
import { ENCOUNTERS } from './sample/encounters'
import { GIANTS_AND_GARRISON } from './sample/giants'
import { NOTES } from './sample/notes'
import { PLAYERS } from './sample/players'
import { TOWNSFOLK } from './sample/townsfolk'

/** One game night in a harbour town, with a fight in each order and one between giants. */
export function sampleCampaign(): CampaignRecord[] {
  const characters = [...PLAYERS, ...TOWNSFOLK, ...GIANTS_AND_GARRISON]
  return [newSettings('The Bells of Gannet Reach'), ...characters, ...ENCOUNTERS, ...NOTES]
}
