import type { Character } from '@shared/campaign/character'
import type { Fight } from '@shared/encounter/fight'
import { isEngagedElsewhere } from '@shared/party/engaged'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'

/** What the GM is told once these have joined `fight`, if any is still in another. Ask before they join. */
export function twoFightsWarning(joining: Character[], fight: Fight | null): string | null {
  const engaged = joining.filter((character) => isEngagedElsewhere(campaign, character, fight))
  if (engaged.length === 0) return null
  const names = [...new Set(engaged.map(displayName))].join(', ')
  return `Still in another fight, and joining as they are there: ${names}. The fight that ends last writes the sheet.`
}
