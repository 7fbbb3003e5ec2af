import { partyOf, settingsOf } from '../campaign/lookups'
import type { Night } from '../campaign/night'
import { newNote, type Note } from '../campaign/note'
import type { CampaignReader, CampaignRecord, Change } from '../campaign/records'
import { LIMITS } from '../limits'
import { freeNoteName } from '../notes/free-name'
import { linkTo } from '../notes/links'
import { historyEntry } from '../party/history'
import { journalLines, linesOfNight, type LineDraft, type Moment } from './journal'
import { unplayedIn, withScenesCarried } from './plan'
import { gmRecap, paragraphs, playersRecap, section } from './recap'
import { nextNightName } from './start-night'

export interface Closing {
  /** For each of the party. */
  karma: number
  reason: string
  /** The note that takes the unplayed scenes. Null makes one, if there are any. */
  nextPlanId: string | null
}

const RECAP_FOLDER = 'Recaps'

/** House rule: the dead get none. */
function awarding(
  campaign: CampaignReader,
  { karma, reason }: Closing,
  newId: () => string,
): { put: CampaignRecord[]; drafts: LineDraft[] } {
  const living = karma > 0 ? partyOf(campaign).filter(({ vitals }) => vitals.down !== 'dead') : []
  const gained = `${karma} Karma${reason.trim() && `: ${reason.trim()}`}`
  const { clock } = settingsOf(campaign)
  const put = living.flatMap((member) => [
    { ...member, vitals: { ...member.vitals, karma: Math.min(LIMITS.score, member.vitals.karma + karma) } },
    historyEntry(newId(), member.id, clock, { about: 'karma', text: `Gained ${gained}` }),
  ])
  return {
    put,
    drafts: living.length > 0 ? [{ about: 'award', text: `Everyone gained ${gained}`, shared: true }] : [],
  }
}

/** One change that awards Karma, drafts both recaps and carries the unplayed scenes on. */
export function endNight(campaign: CampaignReader, night: Night, closing: Closing, moment: Moment): Change {
  const { newId } = moment
  const awards = awarding(campaign, closing, newId)
  const awardLines = journalLines(campaign, awards.drafts, moment)
  const lines = [...linesOfNight(campaign, night.id), ...awardLines]
  const plan = campaign.get('note', night.planId ?? '')
  const unplayed = plan ? unplayedIn(plan) : []
  const recap = (name: string, fields: Partial<Note>): Note =>
    newNote(newId(), { name: freeNoteName(campaign, name), folder: RECAP_FOLDER, ...fields })

  const forGm = recap(`GM’s recap of ${night.name}`, {
    category: 'recap',
    body: paragraphs([
      plan ? `Played from ${linkTo(plan)}.` : '',
      gmRecap(lines),
      section(
        'Not played',
        unplayed.map(({ text }) => `- ${text}`),
      ),
    ]),
  })
  // As a handout it is shown and printed through the gate. The plan's name is the GM's own, so it goes by number.
  const number = campaign.all('night').filter(({ startedAt }) => startedAt <= night.startedAt).length
  const forPlayers = recap(`Recap of night ${number}`, {
    category: 'handout',
    body: playersRecap(campaign, lines),
  })

  const chosen = campaign.get('note', closing.nextPlanId ?? '')
  const next =
    chosen ??
    (plan &&
      unplayed.length > 0 &&
      newNote(newId(), {
        name: freeNoteName(campaign, nextNightName(campaign)),
        category: 'game-night',
        folder: plan.folder,
      }))
  const carried = next && (plan ? withScenesCarried(next, plan) : next)
  const lastTime = `## Last time\n\n${linkTo(forGm)}. For the players: ${linkTo(forPlayers)}.`
  return {
    put: [
      { ...night, recaps: { gmId: forGm.id, playersId: forPlayers.id } },
      ...awards.put,
      ...awardLines,
      forGm,
      forPlayers,
      ...(carried ? [{ ...carried, body: paragraphs([carried.body.trimEnd(), lastTime]) }] : []),
    ],
    remove: [],
  }
}
