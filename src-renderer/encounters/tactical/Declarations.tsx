import './tactical.css'
import type { TacticalFight } from '@shared/encounter/fight'
import { takesTurns } from '@shared/encounter/roster'
import { useRef, useState, type ReactNode } from 'react'
import { JoinedButton, OfferButtons } from '../../fights/OfferButton'
import type { Running } from '../../fights/running'
import type { Offers } from '../offers/groups'
import { Declaration } from './Declaration'
import type { Gang } from './IntentLine'

/** Copies of an extra declare as one, while they do the same but for their targets. Hidden ones keep apart. */
function gangsOf(fight: TacticalFight, apart: ReadonlySet<string>): Gang[] {
  const gangs = new Map<string, Gang>()
  for (const fighter of fight.fighters.filter((each) => takesTurns(fight, each))) {
    const { id, characterId, sideId, sheet, core, hidden, zoneId } = fighter
    const plan = {
      ...core.plan,
      intents: core.plan?.intents.map((intent) => ({ ...intent, targetId: null })),
    }
    const key =
      sheet.role === 'extra' && !apart.has(id)
        ? JSON.stringify([characterId, fighter.summonerId !== null, sideId, hidden, zoneId, plan])
        : id
    const gang = gangs.get(key)
    gangs.set(key, gang ? [...gang, fighter] : [fighter])
  }
  return [...gangs.values()]
}

export function Declarations({ offers, ...running }: Running<TacticalFight> & { offers: Offers }): ReactNode {
  const { fight } = running
  const [apart, setApart] = useState<ReadonlySet<string>>(new Set())
  const lines = useRef<HTMLDivElement>(null)
  return (
    <>
      <div className="row wrap">
        <h2>Declare</h2>
        <span className="soft grow">{fight.round > 1 ? 'As last round' : 'Plain attacks'}</span>
        <JoinedButton
          look="quiet"
          offer={{
            label: 'Change',
            key: 'D',
            run: () => lines.current?.querySelector<HTMLElement>('select, button')?.focus(),
          }}
        />
        <OfferButtons offers={offers.main} />
      </div>
      <div ref={lines} className="card declarations">
        <div className="declaration declaration-heads eyebrow" aria-hidden>
          <span>Who</span>
          <div className="intent">
            <span>Action</span>
            <span>Target</span>
            <span>Adj.</span>
            <span>Odds</span>
          </div>
        </div>
        {gangsOf(fight, apart).map((gang) => (
          <Declaration
            key={gang[0].id}
            {...running}
            gang={gang}
            onSplit={() => setApart(new Set([...apart, ...gang.map(({ id }) => id)]))}
          />
        ))}
      </div>
    </>
  )
}
