import type { Section } from '@shared/print/sections'
import type { ReactNode } from 'react'
import { Block, Masthead, useDocument } from './parts'

interface ContentsEntry {
  section: Section
  anchor: string
  /** Unknown until a first printing. */
  page: number | undefined
}

const groupOf = ({ type }: Section): string =>
  type === 'note' ? 'Notes' : type === 'encounter' ? 'Encounters' : 'Characters'

export function Contents({ entries, hidden }: { entries: ContentsEntry[]; hidden: boolean }): ReactNode {
  const { title, edition } = useDocument()
  const groups = [...new Set(entries.map(({ section }) => groupOf(section)))]
  return (
    <nav className="contents" hidden={hidden}>
      <Masthead kind={edition === 'gm' ? 'Game-night pack' : 'For the players'} title={title} />
      {groups.map((group) => (
        <Block key={group} title={group}>
          <ol>
            {entries
              .filter(({ section }) => groupOf(section) === group)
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
