import { beingOf } from '../campaign/character'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader } from '../campaign/records'
import type { Contender, Contest, Opposition } from '../campaign/tracks'
import { clamp, counted } from '../numbers'
import { testChances } from '../rules/chances'
import { LEAD_MOVES, USUAL_GOAL, winChance } from '../rules/lead'
import { scoreTest, type Against } from '../rules/score-tests'
import { AVERAGE_SCORE, displayName } from '../rules/sheet'
import type { Degree, Party } from '../rules/tests'

export const newContest = (id: string, acting: Contender, fields: Partial<Contest> = {}): Contest => ({
  kind: 'contest',
  id,
  name: 'Contest',
  acting,
  resisting: AVERAGE_SCORE,
  goal: USUAL_GOAL,
  lead: 0,
  rolls: 0,
  playersSeeChance: false,
  ...fields,
})

/** Null for a difficulty. */
export const opponentIdOf = (side: Opposition): string | null =>
  typeof side === 'number' ? null : side.characterId

export const againstOf = (side: Opposition): Against => (typeof side === 'number' ? side : side.score)

export const leaderOf = ({ lead }: Pick<Contest, 'lead'>): Party | null =>
  lead === 0 ? null : lead > 0 ? 'acting' : 'resisting'

export const isWon = ({ lead, goal }: Pick<Contest, 'lead' | 'goal'>): boolean => Math.abs(lead) >= goal

export function afterRoll(contest: Contest, degree: Degree): Contest {
  const { lead, goal, rolls } = contest
  return { ...contest, lead: clamp(lead + LEAD_MOVES[degree], -goal, goal), rolls: rolls + 1 }
}

/** The acting side's, if both keep their scores and spend nothing. Null where a side has been deleted. */
export function contestChance(campaign: CampaignReader, contest: Contest): number | null {
  const { acting, resisting, lead, goal } = contest
  const actor = campaign.get('character', acting.characterId)
  const other = campaign.get('character', opponentIdOf(resisting) ?? acting.characterId)
  if (!actor || !other) return null
  const { rules } = settingsOf(campaign)
  const scores = { score: acting.score, against: againstOf(resisting) }
  return winChance(testChances(scoreTest(beingOf(actor), beingOf(other), scores, rules), rules), lead, goal)
}

export const NO_OPPONENT = 'The opposition'

/** For the GM. */
export function sideNames(campaign: CampaignReader, contest: Contest): Record<Party, string> {
  const nameOf = (side: Opposition): string => {
    if (typeof side === 'number') return NO_OPPONENT
    const character = campaign.get('character', side.characterId)
    return character ? displayName(character) : 'Someone deleted'
  }
  return { acting: nameOf(contest.acting), resisting: nameOf(contest.resisting) }
}

/** `Ana leads by 2` */
export function standingOf(contest: Pick<Contest, 'lead' | 'goal'>, names: Record<Party, string>): string {
  const leader = leaderOf(contest)
  if (!leader) return 'Nobody leads'
  return `${names[leader]} ${isWon(contest) ? 'wins' : `leads by ${Math.abs(contest.lead)}`}`
}

/** `Rooftop chase (Ana against Harl): Ana wins after 4 rolls.` */
export function contestOutcome(campaign: CampaignReader, contest: Contest): string {
  const names = sideNames(campaign, contest)
  const sides =
    typeof contest.resisting === 'number' ? names.acting : `${names.acting} against ${names.resisting}`
  return `${displayName(contest)} (${sides}): ${standingOf(contest, names)} after ${counted(contest.rolls, 'roll')}.`
}
