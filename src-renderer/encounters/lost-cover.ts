import { firstFew } from '@shared/numbers'
import { underCover } from '@shared/player/covers'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'

const MOST_NAMED = 3

/** Makes a change, and says whose cover went with it; empty where nobody's did. */
export function coverLostBy(change: () => void): string {
  const before = underCover(campaign)
  change()
  const after = new Set(underCover(campaign).map(({ id }) => id))
  const names = before.filter(({ id }) => !after.has(id)).map(displayName)
  return names.length > 0
    ? ` Handouts and player editions now name ${firstFew(names, MOST_NAMED)} openly.`
    : ''
}
