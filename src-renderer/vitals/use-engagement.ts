import { engagements, type Engagement } from '@shared/party/engaged'
import { useCampaign } from '../state/campaign'

/** The running fight that holds a character's state, if there is one. */
export function useEngagement(characterId: string): Engagement | undefined {
  return useCampaign((reader) => engagements(reader).get(characterId))
}
