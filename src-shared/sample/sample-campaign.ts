import { KINDS } from '../campaign/kinds'
import { RecordSet } from '../campaign/record-set'
import { newSettings, type CampaignRecord, type Kind } from '../campaign/records'
import { bindLinks } from '../notes/binding'
import { ENCOUNTERS } from './encounters'
import { playFirstNight } from './first-night'
import { GIANTS_AND_GARRISON } from './giants'
import { NOTES } from './notes'
import { PLAYERS } from './players'
import { RELATIONS } from './relations'
import { SAMPLE_NAME } from './sample-name'
import { TOWNSFOLK } from './townsfolk'
import { TRACKS } from './tracks'

/** A harbour town, with one game night played and the next prepared: a fight in each order and one between giants. */
export function sampleCampaign(): CampaignRecord[] {
  const campaign = new RecordSet([
    newSettings(SAMPLE_NAME),
    ...PLAYERS,
    ...TOWNSFOLK,
    ...GIANTS_AND_GARRISON,
    ...ENCOUNTERS,
    ...NOTES,
    ...RELATIONS,
    ...TRACKS,
  ])
  campaign.apply({
    put: NOTES.map((note) => ({ ...note, body: bindLinks(note.body, campaign) })),
    remove: [],
  })
  playFirstNight(campaign)
  return (Object.keys(KINDS) as Kind[]).flatMap((kind): CampaignRecord[] => [...campaign.all(kind)])
}
