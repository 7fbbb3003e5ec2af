import { bindLinks } from '../notes/links'
import { RecordSet } from './record-set'
import { newSettings, type CampaignRecord } from './records'
import { ENCOUNTERS } from './sample/encounters'
import { GIANTS_AND_GARRISON } from './sample/giants'
import { NOTES } from './sample/notes'
import { PLAYERS } from './sample/players'
import { TOWNSFOLK } from './sample/townsfolk'

/** One game night in a harbour town, with a fight in each order and one between giants. */
export function sampleCampaign(): CampaignRecord[] {
  const characters = [...PLAYERS, ...TOWNSFOLK, ...GIANTS_AND_GARRISON]
  const linkable = new RecordSet([...characters, ...ENCOUNTERS, ...NOTES])
  const notes = NOTES.map((note) => ({ ...note, body: bindLinks(note.body, linkable) }))
  return [newSettings('The Bells of Gannet Reach'), ...characters, ...ENCOUNTERS, ...notes]
}
