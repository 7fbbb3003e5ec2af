import { MoveButtons } from '../map/MoveButtons'
import type { Action } from '@shared/encounter/actions'
import { thenOn } from '@shared/encounter/countdown/next-action'
import { Dices } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { JoinedMenu, OfferButton } from '../../fights/OfferButton'
import type { CommandOffer } from '../../fights/offers'
import type { MenuEntry } from '../../ui/Menu'
import { MainButton } from './MainButton'
import { otherActions } from './other-actions'
import { SomethingElse } from './SomethingElse'
import type { TurnProps } from './turn-props'

const actionOf = ({ command }: CommandOffer): Action | null =>
  command.type === 'act' ? command.action : null

export function TurnButtons({ fight, send, fighter, aim, offers }: TurnProps): ReactNode {
  const turn = `${fight.round} ${fight.count} ${fighter.id}`
  const [improvisingOn, setImprovisingOn] = useState('')
  const fighterId = fighter.id
  const act = (action: Action): void => void send({ type: 'act', fighterId, action })

  const [obvious, ...others] = offers.main
  const action = obvious && actionOf(obvious)
  // An attack's lag is in the table above, but a reload's can run into later rounds.
  const price = (action?.type === 'reload' || action?.type === 'move') && thenOn(fight, fighter, action)

  const entries = (): MenuEntry[] => [
    ...otherActions(fight, fighter, aim.chosen.weapon).map(({ text, action }) => ({
      text: [text, thenOn(fight, fighter, action)].filter(Boolean).join(', '),
      run: () => act(action),
    })),
    { text: 'Something else…', run: () => setTimeout(() => setImprovisingOn(turn)) },
    { text: 'Flee', run: () => send({ type: 'leave', fighterId, how: 'fled' }) },
    { text: 'Surrender', run: () => send({ type: 'leave', fighterId, how: 'surrendered' }) },
  ]

  return (
    <>
      <div className="row wrap main-actions">
        {obvious && <MainButton offer={obvious} />}
        {price && <span className="soft">{price}</span>}
        {others.map((offer) => (
          <OfferButton key={offer.key} icon={offer.command.byHand ? Dices : undefined} offer={offer} />
        ))}
      </div>
      <div className="row wrap">
        {offers.minor.map((offer) => (
          <OfferButton
            key={offer.key}
            small
            offer={offer}
            onMouseMove={() => aim.preview(actionOf(offer))}
            onMouseLeave={() => aim.preview(null)}
          />
        ))}
        <MoveButtons fight={fight} send={send} fighter={fighter} aim={aim} />
        <JoinedMenu label="Other actions" className="small" keys="M" entries={entries}>
          Other actions
        </JoinedMenu>
      </div>
      {improvisingOn === turn && <SomethingElse fight={fight} fighter={fighter} act={act} />}
    </>
  )
}
