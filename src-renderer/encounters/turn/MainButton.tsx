import type { ReactNode } from 'react'
import { OfferButton } from '../../fights/OfferButton'
import type { CommandOffer } from '../../fights/offers'

/** The obvious thing to do with a turn. */
export function MainButton({ offer }: { offer: CommandOffer }): ReactNode {
  return (
    <OfferButton className="main-action" offer={offer}>
      <span className="clip">{offer.label}</span>
    </OfferButton>
  )
}
