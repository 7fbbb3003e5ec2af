import { playerView, type PlayerView } from '@shared/player/view'
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react'
import { PanZoomArea } from '../pictures/PictureViewer'
import { useCampaign } from '../state/campaign'
import { usePortrait } from '../state/portraits'
import { PictureKind, type PictureProps } from './Picture'
import { PlayerScreen } from './PlayerScreen'
import { displayOf, useShowing } from './showing'
import { OnCut } from './use-fitted'

function PictureById({ source, className }: PictureProps): ReactNode {
  return <img className={className} src={usePortrait(source)} alt="" />
}

/** The players' screen, from the same function and the same component. */
export function LivePreview(): ReactNode {
  const showing = useShowing()
  // As text, so that an edit which the players would not see draws nothing.
  const sent = useDeferredValue(
    useCampaign((campaign) => JSON.stringify(playerView(campaign, displayOf(showing), (id) => id))),
  )
  const view = useMemo(() => JSON.parse(sent) as PlayerView, [sent])
  const screen = useMemo(() => <PlayerScreen view={view} />, [view])
  const picture = view.type === 'handout' && typeof view.picture !== 'string' && view.picture
  const [cut, setCut] = useState(false)
  return (
    <>
      <div className="player-steering">
        <div className="player-preview" role="img" aria-label="Preview of the player display">
          <div aria-hidden inert>
            <PictureKind value={PictureById}>
              <OnCut value={setCut}>{screen}</OnCut>
            </PictureKind>
          </div>
        </div>
        {picture && <PanZoomArea picture={picture} />}
      </div>
      {cut && (
        <p className="callout warn-tone small-print">
          The text is too long for the screen, and its end is cut off.
        </p>
      )}
    </>
  )
}
