import { InertMarkdown } from '@shared/player/InertMarkdown'
import type { PrintedNote } from '@shared/print/printed-note'
import type { ReactNode } from 'react'
import { Masthead } from './parts'
import { capitalised } from './wording'

export function NotePage({ note: { name, category, body, picture } }: { note: PrintedNote }): ReactNode {
  return (
    <div className={`note ${category}`}>
      <Masthead kind={category === 'other' ? 'Note' : capitalised(category.replace('-', ' '))} title={name} />
      {picture && <img className="plate" src={picture} alt={`Picture for ${name}`} />}
      <div className="markdown">
        <InertMarkdown text={body} />
      </div>
    </div>
  )
}
