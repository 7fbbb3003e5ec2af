import { beingOf, type Character } from '@shared/campaign/character'
import { runningFights } from '@shared/campaign/lookups'
import type { Being } from '@shared/rules/kaiju'
import { campaign } from '../state/campaign'

/** The character as they are now; null where they are gone or dead, or a fight has their state. */
export function atLeisure({ id }: Character): Being | null {
  const now = campaign.get('character', id)
  return now && now.vitals.down !== 'dead' && !runningFights(campaign).has(id) ? beingOf(now) : null
}
