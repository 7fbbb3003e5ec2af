import { partyOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import type { PartyRoll } from '../campaign/scene'
import { copyFight } from '../encounter/copy-fight'
import { impossible } from '../encounter/refusal'
import { againstOf, opponentIdOf } from '../party/contests'
import { continueScene, emptyScene, joinScene, startScene, waitingScene, type SceneChange } from './scene'

const MOST_ROLLING = 100

/** One test for each of the party. House rule: those who are down do not roll. */
export function beginPartyRoll(
  campaign: CampaignReader,
  score: PartyRoll['score'],
  difficulty: number,
  seed: number,
  newId: () => string,
): SceneChange {
  const fight = emptyScene(campaign, seed)
  const able = partyOf(campaign).filter(({ vitals }) => vitals.down === null)
  if (able.length === 0) return { refusal: impossible('Nobody in the party is able to roll.') }
  if (able.length > MOST_ROLLING)
    return { refusal: impossible(`A party roll is for at most ${MOST_ROLLING} characters.`) }
  const fighterIds = able.map((member) => joinScene(fight, member).id)
  const occasion: PartyRoll = { type: 'party-roll', id: newId(), score, against: difficulty }
  const command = { type: 'test-scores', fighterIds, opponentId: null, score, against: difficulty } as const
  return startScene(campaign, { fight, occasion }, command, newId)
}

/** Before the dice are thrown. Energy that has been spent on it still counts. */
export function changePartyRoll(campaign: CampaignReader, roll: PartyRoll, newId: () => string): SceneChange {
  const waiting = waitingScene(campaign)
  if (!waiting) return { refusal: impossible('No roll is waiting.') }
  const fight = copyFight(waiting)
  const characterId = opponentIdOf(roll.against)
  const opponent = characterId === null ? null : campaign.get('character', characterId)
  if (opponent === undefined) return { refusal: impossible('That opponent has been deleted.') }
  const opponentId = opponent && joinScene(fight, opponent).id
  const command = {
    type: 'change-scores',
    opponentId,
    score: roll.score,
    against: againstOf(roll.against),
  } as const
  return continueScene(campaign, { fight, occasion: roll }, command, newId)
}
