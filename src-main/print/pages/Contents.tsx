import type { Section } from '@shared/print/document'
import type { ReactNode } from 'react'
import { Block, Masthead, useDocument } from './parts'

interface ContentsEntry {
  section: Section
  anchor: string
  /** Unknown until a first printing. */
  page: number | undefined
}

const GROUPS: Partial<Record<string, string>> = {
  note: 'Notes',
  encounter: 'Encounters',
  sheet: 'Characters',
}

export function Contents({ entries, hidden }: { entries: ContentsEntry[]; hidden: boolean }): ReactNode {
  const { title, edition } = useDocument()
  const types = [...new Set(entries.map(({ section }) => section.type))]
  return (
    <nav className="contents" hidden={hidden}>
      <Masthead kind={edition === 'gm' ? 'Game-night pack' : 'For the players'} title={title} />
      {types.map((type) => (
        <Block key={type} title={GROUPS[type] ?? 'Pages'}>
          <ol>
            {entries
              .filter(({ section }) => section.type === type)
              .map(({ section, anchor, page }) => (
                <li key={anchor}>
                  <a href={`#${anchor}`}>
                    <bdi>{section.title}</bdi> <b>{page}</b>
                  </a>
                </li>
              ))}
          </ol>
        </Block>
      ))}
    </nav>
  )
}
