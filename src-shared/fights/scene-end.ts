import type { CampaignReader, CampaignRecord } from '../campaign/records'
import type { PartyRoll, Scene } from '../campaign/scene'
import type { Fight } from '../encounter/fight'
import { narrate } from '../encounter/narrate'
import { nameOf } from '../encounter/roster'
import { withAnd } from '../numbers'
import { afterRoll, contestOutcome, isWon } from '../party/contests'
import { choiceName } from '../rules/score-tests'
import { displayName } from '../rules/sheet'
import { DEGREE_NAMES, DEGREES, type TestResult } from '../rules/tests'

export function resultsIn({ events }: Scene): { by: string; result: TestResult }[] {
  return events.filter((event) => event.type === 'test')
}

/** `Awareness against 13`, or `Stealth against Harl’s Awareness` */
export function partyRollName(campaign: CampaignReader, { score, against }: PartyRoll): string {
  if (typeof against === 'number') return `${choiceName(score)} against ${against}`
  const opponent = campaign.get('character', against.characterId)
  return `${choiceName(score)} against ${opponent ? displayName(opponent) : 'someone'}’s ${choiceName(against.score)}`
}

/** What came of any roll outside a fight, in the GM's words and with true names. Empty where nothing was rolled. */
export function rollOutcome(campaign: CampaignReader, scene: Scene, fight: Fight): string {
  const results = resultsIn(scene)
  if (results.length === 0) return ''
  if (scene.occasion?.type === 'party-roll') {
    const each = DEGREES.toReversed().flatMap((degree) => {
      const names = results
        .filter(({ result }) => result.degree === degree)
        .map(({ by }) => nameOf(fight, by))
      return names.length > 0 ? `${DEGREE_NAMES[degree]}: ${withAnd(names)}.` : []
    })
    return [`${partyRollName(campaign, scene.occasion)}.`, ...each].join(' ')
  }
  return narrate(scene.events, (id) => nameOf(fight, id))
    .map(({ text }) => text)
    .join(' ')
}

/** What follows from a scene's last step. Every roll outside a fight finishes here, and so does every contest. */
export function finishScene(
  campaign: CampaignReader,
  scene: Scene,
): { put: CampaignRecord[]; news: string[] } {
  const [rolled] = resultsIn(scene)
  const contest = scene.occasion?.type === 'contest' && campaign.get('contest', scene.occasion.contestId)
  if (!contest || !rolled) return { put: [], news: [] }
  const after = afterRoll(contest, rolled.result.degree)
  return { put: [after], news: isWon(after) ? [contestOutcome(campaign, after)] : [] }
}
