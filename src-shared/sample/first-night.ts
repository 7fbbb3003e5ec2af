import { settingsOf } from '../campaign/lookups'
import type { RecordSet } from '../campaign/record-set'
import type { CampaignRecord } from '../campaign/records'
import { endNight } from '../night/end-night'
import { journalLines, runningNight, type LineDraft, type Moment } from '../night/journal'
import { withJournal } from '../night/lines-of-change'
import { startNight } from '../night/start-night'
import { bindLinks } from '../notes/binding'
import { FIRST_PLAN, NEXT_PLAN, REVEALED } from './notes'
import { sampleId } from './person'
import { PLAYERS } from './players'
import { NAN } from './townsfolk'

const HOUR = 3600
const KARMA = 1

/** Plays the night before the one that is prepared, with the gestures that a GM would use. */
export function playFirstNight(campaign: RecordSet): void {
  let [now, ids] = [0, 0]
  const moment = (): Moment => ({ now: (now += 1000), newId: () => sampleId(`first night ${++ids}`) })
  const commit = (...put: CampaignRecord[]): void =>
    campaign.apply(withJournal(campaign, { put, remove: [] }, moment()))
  const write = (hour: number, about: LineDraft['about'], text: string, shared: boolean): void => {
    const draft = { at: hour * HOUR, about, text: bindLinks(text, campaign), shared }
    commit(...journalLines(campaign, [draft], moment()))
  }
  const settings = settingsOf(campaign)

  // The sheets give each one's Karma as it is after the award.
  const unrewarded = PLAYERS.map((each) => ({
    ...each,
    vitals: { ...each.vitals, karma: each.vitals.karma - KARMA },
  }))
  campaign.apply({ put: [{ ...settings, clock: HOUR }, ...unrewarded], remove: [] })
  campaign.apply(startNight(campaign, FIRST_PLAN, moment()))
  commit({ ...NAN, known: true })
  write(2, 'jotting', 'The Night Watch sat up in the tower, and still lost the sixth bell to the fog.', true)
  write(3, 'jotting', '[[Bruna Halloran]] all but recognised her brother on the cart.', false)
  write(5, 'secret', REVEALED, true)
  commit(settings)
  const night = runningNight(campaign)
  const closing = { karma: KARMA, reason: 'ringing the dawn peal on one bell', nextPlanId: NEXT_PLAN.id }
  if (night) campaign.apply(endNight(campaign, night, closing, moment()))
}
