import { isBlank } from '@shared/notes/tree'
import type { PlayerView } from '@shared/player/view'
import type { ReactNode } from 'react'
import { Picture } from './Picture'
import { ShownText } from './ShownText'
import { Title } from './Title'
import { useFitted, type Setting } from './use-fitted'

const UNDER_A_PICTURE = [4, 3.4, 3, 2.6, 2.2].map((size): Setting => [size, 1])
const ALONE: Setting[] = [[4.6, 1], ...UNDER_A_PICTURE]

export function PortraitScreen({ view }: { view: PlayerView & { type: 'portrait' } }): ReactNode {
  const { name, picture, description } = view
  const text = useFitted(JSON.stringify(description), picture ? UNDER_A_PICTURE : ALONE)
  return (
    <div className="tv-portrait">
      {picture && <Picture className="tv-plate" source={picture} />}
      <Title text={name || 'A stranger'} />
      {!isBlank(description) && (
        <div ref={text} className="tv-text tv-description">
          <ShownText tree={description} />
        </div>
      )}
    </div>
  )
}
