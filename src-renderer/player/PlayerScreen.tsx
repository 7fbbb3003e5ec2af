import './screen.css'
import { PinsOnShow } from '@shared/pictures/PinMarks'
import type { PlayerView } from '@shared/player/view'
import type { ReactNode } from 'react'
import { ContestScreen } from './ContestScreen'
import { FightScreen } from './FightScreen'
import { HandoutScreen } from './HandoutScreen'
import { PortraitScreen } from './PortraitScreen'

function Shown({ view }: { view: PlayerView }): ReactNode {
  switch (view.type) {
    case 'blank':
      return <h1 className="tv-unseen">The screen is blank</h1>
    case 'fight':
      return <FightScreen view={view} />
    case 'contest':
      return <ContestScreen view={view} />
    case 'handout':
      return <HandoutScreen key={view.title} view={view} />
    case 'portrait':
      return <PortraitScreen key={view.name} view={view} />
  }
}

/** Fills its parent and scales with it, so that the GM's preview is the same picture, smaller. */
export function PlayerScreen({ view }: { view: PlayerView }): ReactNode {
  return (
    <div className={view.type === 'blank' ? 'tv blank' : 'tv'}>
      <PinsOnShow value={view.pins}>
        <Shown view={view} />
      </PinsOnShow>
    </div>
  )
}
