import type { Character } from '../campaign/character'
import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { markdownName, replaceLinks, targetOf } from '../notes/links'

/** How the GM keeps someone from the players in one encounter. */
export interface Cover {
  hidden: boolean
  alias: string
}

const OPEN: Cover = { hidden: false, alias: '' }

/**
 * Each character's cover across the campaign, for pages that belong to no one encounter.
 * A named NPC keeps the deepest cover they have anywhere; an extra is known once any copy is;
 * and the players always know their own characters.
 */
export function coversIn(campaign: CampaignReader): (character: Character) => Cover {
  const appearances = new Map<string, Cover[]>()
  for (const { fight, roster } of campaign.all('encounter')) {
    for (const { characterId, hidden, alias } of fight?.fighters ?? roster) {
      const covers = appearances.get(characterId) ?? []
      covers.push({ hidden, alias: alias.trim() })
      appearances.set(characterId, covers)
    }
  }
  const depth = ({ hidden, alias }: Cover): number => (hidden ? 2 : 0) + (alias ? 1 : 0)
  return ({ id, role }) => {
    if (role === 'player') return OPEN
    const covers = (appearances.get(id) ?? []).toSorted((a, b) => depth(a) - depth(b))
    return covers.at(role === 'extra' ? 0 : -1) ?? OPEN
  }
}

/** A handout as ordinary Markdown. A link to someone under cover gives their alias, or no name. */
export function handoutBody({ body }: Note, campaign: CampaignReader): string {
  const coverOf = coversIn(campaign)
  return replaceLinks(body, (link) => {
    const target = targetOf(link, campaign)
    const { hidden, alias } = target?.kind === 'character' ? coverOf(target) : OPEN
    return markdownName(hidden || alias ? { ...link, id: null, label: alias || 'someone' } : link, campaign)
  })
}
