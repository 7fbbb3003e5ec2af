import type { Encounter } from '@shared/campaign/encounter'
import { runningFights } from '@shared/campaign/lookups'
import { useCampaign } from '../state/campaign'

const NONE: readonly Encounter[] = []

/** The fights that run a character's clocks, and in which their rolls are made. */
export function useRunningFights(characterId: string): readonly Encounter[] {
  return useCampaign((reader) => runningFights(reader).get(characterId) ?? NONE)
}
