import { CATEGORY_NAMES } from '@shared/notes/categories'
import { InertMarkdown } from '@shared/player/InertMarkdown'
import type { PrintedNote } from '@shared/print/printed-note'
import type { ReactNode } from 'react'
import { Masthead } from './parts'

export function NotePage({ note: { name, category, body, picture } }: { note: PrintedNote }): ReactNode {
  return (
    <div className={`note ${category}`}>
      <Masthead kind={category === 'other' ? 'Note' : CATEGORY_NAMES[category].one} title={name} />
      {picture && <img className="plate" src={picture} alt={`Picture for ${name}`} />}
      <div className="markdown">
        <InertMarkdown text={body} />
      </div>
    </div>
  )
}
