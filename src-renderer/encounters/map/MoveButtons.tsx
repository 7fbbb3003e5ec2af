import { movesOf } from '@shared/encounter/map/reach'
import type { ReactNode } from 'react'
import { JoinedButton, JoinedMenu } from '../../fights/OfferButton'
import type { TurnProps } from '../turn/turn-props'
import { moveEntries } from './map-menus'

/** Move and Take cover, on a turn in the standard or the phased order. */
export function MoveButtons({
  fight,
  send,
  fighter,
  aim,
}: Pick<TurnProps, 'fight' | 'send' | 'fighter' | 'aim'>): ReactNode {
  if (!fight.map || fighter.heldBy) return null
  return (
    <>
      {movesOf(fight, fighter).length > 0 && (
        <JoinedMenu
          label="Move"
          className="small"
          keys="Shift+M"
          entries={() => moveEntries({ fight, send, aim, stage: { type: 'turn', fight, fighter } })}
        >
          Move
        </JoinedMenu>
      )}
      {!fighter.takingCover && (
        <JoinedButton
          small
          offer={{
            label: 'Take cover',
            key: 'Shift+T',
            title: `+${fight.rules.takeCoverBonus} against every shot, until they move`,
            command: { type: 'act', fighterId: fighter.id, action: { type: 'take-cover' } },
          }}
        />
      )}
    </>
  )
}
