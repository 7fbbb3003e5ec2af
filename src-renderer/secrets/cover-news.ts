import type { Character } from '@shared/campaign/character'
import { firstFew } from '@shared/numbers'
import { underCover } from '@shared/player/covers'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { notify } from '../state/notices'

const MOST_NAMED = 3

function onlyIn(these: Character[], those: Character[]): string {
  const others = new Set(those.map(({ id }) => id))
  return firstFew(these.filter(({ id }) => !others.has(id)).map(displayName), MOST_NAMED)
}

/** Makes a change, and says whose cover it ended or brought back; empty where nobody's. */
export function coverNewsOf(change: () => void): string {
  const before = underCover(campaign)
  change()
  const after = underCover(campaign)
  const [exposed, covered] = [onlyIn(before, after), onlyIn(after, before)]
  return [
    exposed && ` Handouts and player editions now name ${exposed} openly.`,
    covered && ` Handouts and player editions no longer name ${covered}.`,
  ].join('')
}

export function tellCoverNews(change: () => void): void {
  const news = coverNewsOf(change).trim()
  if (news) notify(news, 'warning')
}
