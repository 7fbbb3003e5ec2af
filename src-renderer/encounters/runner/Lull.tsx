import { isHolding } from '@shared/encounter/countdown/count'
import { labelOf } from '@shared/encounter/roster'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { digitKey } from './keys'
import type { Running } from './running'

/** Nobody is due: only holders are left, or nobody can act at all. */
export function Lull({ fight, send }: Running): ReactNode {
  const holders = fight.fighters.filter(isHolding)
  return (
    <div className="card stack">
      <h2>{holders.length > 0 ? 'Last chance for held actions' : 'Nobody else can act this round'}</h2>
      {holders.length > 0 && <p className="soft">A hold that is not used ends with the round.</p>}
      <div className="row wrap">
        <Button look="primary" keys="Enter" onClick={() => send({ type: 'next-round' })}>
          Next round
        </Button>
        {holders.map((holder, index) => (
          <Button
            key={holder.id}
            keys={digitKey(index)}
            onClick={() => send({ type: 'step-in', fighterId: holder.id })}
          >
            {labelOf(fight, holder)} acts
          </Button>
        ))}
      </div>
    </div>
  )
}
