import { presentFormOf } from '../campaign/present-form'
import type { CampaignReader } from '../campaign/records'
import type { Contest, Opposition } from '../campaign/tracks'
import { contestChance, isWon, NO_OPPONENT } from '../party/contests'
import { displayName } from '../rules/sheet'
import type { Party } from '../rules/tests'
import type { Gate } from './gate'
import { kaijuName } from './kaiju-name'

export interface ContestView extends Pick<Contest, 'lead' | 'goal'> {
  type: 'contest'
  title: string
  names: Record<Party, string>
  /** The acting side's, where the GM lets the players see it. */
  chance: number | null
}

/** The track and who is on it, without their scores. */
export function contestView(campaign: CampaignReader, contest: Contest, gate: Gate): ContestView {
  const nameOf = (side: Opposition): string => {
    if (typeof side === 'number') return gate.worded(NO_OPPONENT)
    const character = campaign.get('character', side.characterId)
    if (character && presentFormOf(character).isKaiju) return kaijuName(character, gate)
    return (character && (gate.aliasOf(character) ?? displayName(character))) || gate.worded('Someone')
  }
  return {
    type: 'contest',
    title: contest.name,
    names: { acting: nameOf(contest.acting), resisting: nameOf(contest.resisting) },
    lead: contest.lead,
    goal: contest.goal,
    chance: contest.playersSeeChance && !isWon(contest) ? contestChance(campaign, contest) : null,
  }
}
