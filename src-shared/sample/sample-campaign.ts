import { RecordSet } from '../campaign/record-set'
import { newSettings, type CampaignRecord } from '../campaign/records'
import { bindLinks } from '../notes/binding'
import { ENCOUNTERS } from './encounters'
import { GIANTS_AND_GARRISON } from './giants'
import { NOTES } from './notes'
import { PLAYERS } from './players'
import { RELATIONS } from './relations'
import { SAMPLE_NAME } from './sample-name'
import { TOWNSFOLK } from './townsfolk'
import { TRACKS } from './tracks'
import { journalLines } from '../night/journal'
import { sampleId } from './person'

/** One game night in a harbour town, with a fight in each order and one between giants. */
export function sampleCampaign(): CampaignRecord[] {
  const characters = [...PLAYERS, ...TOWNSFOLK, ...GIANTS_AND_GARRISON]
  const linkable = new RecordSet([...characters, ...ENCOUNTERS, ...NOTES])
  const notes = NOTES.map((note) => ({ ...note, body: bindLinks(note.body, linkable) }))
  const jotting = {
    about: 'jotting',
    text: bindLinks('[[Nan Ødegård]] has sent for the party.', linkable),
    shared: true,
  } as const
  const journal = journalLines(linkable, [jotting], { now: 0, newId: () => sampleId('first jotting') })
  return [
    newSettings(SAMPLE_NAME),
    ...characters,
    ...ENCOUNTERS,
    ...notes,
    ...RELATIONS,
    ...TRACKS,
    ...journal,
  ]
}
