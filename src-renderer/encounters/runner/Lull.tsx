import type { ReactNode } from 'react'
import { OfferButtons } from '../../fights/OfferButton'
import type { Offers } from '../offers/groups'

/** Nobody is due: only holders are left, or nobody can act at all. */
export function Lull({ offers }: { offers: Offers }): ReactNode {
  const someHold = offers.holders.length > 0
  return (
    <div className="card stack">
      <h2>{someHold ? 'Last chance for held actions' : 'Nobody else can act this round'}</h2>
      {someHold && <p className="soft">A hold that is not used ends with the round.</p>}
      <div className="row wrap">
        <OfferButtons offers={offers.main} />
      </div>
    </div>
  )
}
