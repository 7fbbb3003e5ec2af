import { isCaption } from '@shared/notes/caption'
import { NoteBody } from '@shared/notes/NoteBody'
import { linesOf } from '@shared/notes/tree'
import type { PlayerView } from '@shared/player/view'
import type { ReactNode } from 'react'
import { Picture } from './Picture'
import { Title } from './Title'
import { useFitted, type Setting } from './use-fitted'

const SETTINGS: Setting[] = [
  [5.4, 1],
  [4.6, 1],
  [4, 1],
  [3.4, 1],
  [3, 2],
  [2.6, 2],
  [2.2, 2],
  [1.9, 3],
  [1.6, 3],
]

const CAPTION_SETTINGS = SETTINGS.filter(([, columns]) => columns === 1)

export function HandoutScreen({ view }: { view: PlayerView & { type: 'handout' } }): ReactNode {
  const { title, picture, body } = view
  const captioned = picture !== null && isCaption(body)
  const text = useFitted(JSON.stringify(body), captioned ? CAPTION_SETTINGS : SETTINGS)
  return (
    <div className="tv-handout">
      <Title text={title} />
      <div className={captioned ? 'tv-handout-body captioned' : 'tv-handout-body'}>
        {picture && <Picture className="tv-plate" source={picture} />}
        {linesOf(body).length > 0 && (
          <div className="tv-page">
            <div ref={text} className="tv-text">
              <NoteBody tree={body} />
            </div>
          </div>
        )}
      </div>
    </div>
  )
}
