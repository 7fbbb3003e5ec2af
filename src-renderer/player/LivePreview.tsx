import { playerView, type PlayerView } from '@shared/player/view'
import { useDeferredValue, useMemo, type ReactNode } from 'react'
import { useCampaign } from '../state/campaign'
import { usePortrait } from '../state/portraits'
import { PictureKind, type PictureProps } from './Picture'
import { PlayerScreen } from './PlayerScreen'
import { displayOf, useShowing } from './showing'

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
  const screen = useMemo(() => <PlayerScreen view={JSON.parse(sent) as PlayerView} />, [sent])
  return (
    <div className="player-preview" role="img" aria-label="Preview of the player display">
      <div aria-hidden inert>
        <PictureKind value={PictureById}>{screen}</PictureKind>
      </div>
    </div>
  )
}
