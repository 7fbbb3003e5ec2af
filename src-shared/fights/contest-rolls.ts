import type { CampaignReader, Change } from '../campaign/records'
import type { Contest } from '../campaign/tracks'
import { impossible } from '../encounter/refusal'
import { scoreTestsIn } from '../encounter/score-tests'
import { againstOf, isWon, opponentIdOf } from '../party/contests'
import { displayName } from '../rules/sheet'
import { answerScene, emptyScene, joinScene, startScene, waitingScene, type SceneChange } from './scene'

/** Calls for a contest's next opposed test. */
export function beginContestRoll(
  campaign: CampaignReader,
  contest: Contest,
  seed: number,
  newId: () => string,
): SceneChange {
  if (isWon(contest)) return { refusal: impossible('This contest is over.') }
  const { acting, resisting } = contest
  const actor = campaign.get('character', acting.characterId)
  const other = campaign.get('character', opponentIdOf(resisting) ?? acting.characterId)
  if (!actor || !other) return { refusal: impossible('One side has been deleted. Choose another.') }
  const fallen = [actor, other].find(({ vitals }) => vitals.down !== null)
  if (fallen) return { refusal: impossible(`${displayName(fallen)} is down, and cannot roll.`) }

  const fight = emptyScene(campaign, seed)
  const [by, on] = [joinScene(fight, actor), joinScene(fight, other)]
  return startScene(
    campaign,
    { fight, occasion: { type: 'contest', contestId: contest.id } },
    {
      type: 'test-scores',
      fighterIds: [by.id],
      opponentId: on.id,
      score: acting.score,
      against: againstOf(resisting),
    },
    newId,
  )
}

/** Edits a contest, or with null deletes it. A roll of it that is not yet thrown follows new scores, and lapses with a new side. */
export function contestChange(
  campaign: CampaignReader,
  before: Contest,
  after: Contest | null,
  newId: () => string,
): Change {
  const occasion = campaign.get('latest-scene', 'latest-scene')?.occasion
  const fight = occasion?.type === 'contest' && occasion.contestId === before.id && waitingScene(campaign)
  const [step] = fight ? scoreTestsIn(fight) : []
  const own = after ? { put: [after], remove: [] } : { put: [], remove: [before.id] }
  if (!step || step.dice) return own

  const sameSides =
    after?.acting.characterId === before.acting.characterId &&
    opponentIdOf(after.resisting) === opponentIdOf(before.resisting)
  const follows =
    sameSides &&
    answerScene(
      campaign,
      {
        type: 'change-scores',
        opponentId: step.on,
        score: after.acting.score,
        against: againstOf(after.resisting),
      },
      newId,
    ).change
  const roll = follows || answerScene(campaign, { type: 'end' }, newId).change
  return { ...own, put: [...(roll?.put ?? []), ...own.put] }
}
