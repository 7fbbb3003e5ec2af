import type { Character } from '@shared/campaign/character'
import type { CampaignRecord } from '@shared/campaign/records'
import { noteNewCharacters } from './new-characters'

/**
 * Every NPC whom the GM makes joins the campaign through here. `commitWith` makes the one commit of the gesture,
 * with the records that it is given in it, and says whether it went through.
 */
export function makeNpcs(
  npcs: readonly Character[],
  commitWith: (added: CampaignRecord[]) => boolean,
): boolean {
  if (!commitWith([...npcs])) return false
  noteNewCharacters(npcs.map(({ id }) => id))
  return true
}
