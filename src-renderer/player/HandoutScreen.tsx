import { isCaption } from '@shared/notes/caption'
import { isBlank } from '@shared/notes/tree'
import type { PlayerView } from '@shared/player/view'
import type { ReactNode } from 'react'
import { PictureFrame } from '../pictures/PictureFrame'
import { useRegions } from '../pictures/regions'
import { Picture } from './Picture'
import { ShownText } from './ShownText'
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

type HandoutProps = { view: PlayerView & { type: 'handout' } }

function Page({ view }: HandoutProps): ReactNode {
  const { title, picture, body } = view
  const captioned = picture !== null && isCaption(body)
  const text = useFitted(JSON.stringify(body), captioned ? CAPTION_SETTINGS : SETTINGS)
  return (
    <div className="tv-handout">
      <Title text={title} />
      <div className={captioned ? 'tv-handout-body captioned' : 'tv-handout-body'}>
        {typeof picture === 'string' ? (
          <Picture className="tv-plate" source={picture} />
        ) : (
          picture && (
            <div className="tv-plate">
              <PictureFrame picture={picture} alt="" />
            </div>
          )
        )}
        {!isBlank(body) && (
          <div className="tv-page">
            <div ref={text} className="tv-text">
              <ShownText tree={body} />
            </div>
          </div>
        )}
      </div>
    </div>
  )
}

/** A picture takes the whole screen where there is no text, and while the GM is zoomed in on it. */
export function HandoutScreen({ view }: HandoutProps): ReactNode {
  const picture = typeof view.picture === 'string' ? null : view.picture
  const isZoomed = useRegions((regions) => picture !== null && picture.file in regions)
  if (!picture || (!isZoomed && !isBlank(view.body))) return <Page view={view} />
  return (
    <>
      <h1 className="tv-unseen">{view.title}</h1>
      <PictureFrame picture={picture} alt="" />
    </>
  )
}
