import { isCaption } from '@shared/notes/caption'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import { InertMarkdown } from '@shared/player/InertMarkdown'
import type { PrintedNote } from '@shared/print/printed-note'
import type { ReactNode } from 'react'
import { Masthead, RunningHead } from './parts'

/** About half a page. A shorter note would only have its name twice. */
const LONG = { letters: 1500, lines: 30 }

export function NotePage({ note: { name, category, body, picture } }: { note: PrintedNote }): ReactNode {
  const kind = category === 'other' ? 'Note' : CATEGORY_NAMES[category].one
  const isLong = body.length > LONG.letters || body.split('\n').length > LONG.lines
  const note = (
    <div className={`note ${category}`}>
      <Masthead kind={isLong ? undefined : kind} title={name} />
      {picture && (
        <img
          className={category === 'handout' && isCaption(body) ? 'plate captioned' : 'plate'}
          src={picture}
          alt={`Picture for ${name}`}
        />
      )}
      <div className="markdown">
        <InertMarkdown text={body} />
      </div>
    </div>
  )
  return isLong ? (
    <RunningHead kind={kind} title={name}>
      {note}
    </RunningHead>
  ) : (
    note
  )
}
