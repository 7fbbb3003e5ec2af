import { newNote, type Note } from '../../campaign/note'
import type { CampaignReader } from '../../campaign/records'
import { escapeMarkdown, linkTo } from '../../notes/links'
import { byName, pageLists, type PageRecord } from '../../notes/pages'
import { byLabel, tiesOf, type Tie } from '../../notes/relations'

const OPENING = 'The relations in Tarafore GM, as they were at this export.\n'

const otherEnd = ({ other, relation }: Tie): string => linkTo(other) + (relation.secret ? ' (secret)' : '')

/** One note that lists each page's relations as links, which Obsidian shows as backlinks. Empty where there are none. */
export function relationsAsNotes(campaign: CampaignReader): Note[] {
  const sections = pageLists(campaign)
    .flat()
    .sort(byName)
    .flatMap((page) => {
      const lines = byLabel(tiesOf(campaign, page.id)).map(
        ({ label, ties }) => `- ${escapeMarkdown(label)}: ${ties.map(otherEnd).join(', ')}\n`,
      )
      return lines.length > 0 ? `## ${linkTo(page)}\n\n${lines.join('')}` : []
    })
  const body = [OPENING, ...sections].join('\n')
  return sections.length > 0 ? [newNote('exported-relations', { name: 'Relations', body })] : []
}

export const isRelationsNote = (page: PageRecord): boolean =>
  page.kind === 'note' && page.body.startsWith(OPENING)
