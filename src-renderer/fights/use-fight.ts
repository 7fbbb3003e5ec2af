import type { Encounter } from '@shared/campaign/encounter'
import type { Fight } from '@shared/encounter/fight'
import { fightOf } from '@shared/fights/current-fight'
import { useCampaign } from '../state/campaign'

/** An encounter's fight with its characters as they are now; null until it starts. */
export function useFight(encounter: Encounter | undefined): Fight | null {
  return useCampaign((reader) => (encounter ? fightOf(reader, encounter) : null))
}
