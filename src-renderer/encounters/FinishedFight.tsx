import type { Encounter } from '@shared/campaign/encounter'
import { conditionsOf } from '@shared/encounter/conditions'
import { ORDER_NAMES, type Fight } from '@shared/encounter/fight'
import { labelOf, sceneryLabel } from '@shared/encounter/roster'
import { summarise } from '@shared/fights/summary'
import { displayName } from '@shared/rules/sheet'
import { Ellipsis } from 'lucide-react'
import type { ReactNode } from 'react'
import { FightLog } from '../fights/log/FightLog'
import { Connections } from '../links/Connections'
import { Button } from '../ui/Button'
import { MenuButton } from '../ui/Menu'
import { duplicateEncounter } from './actions'
import { encounterMenu } from './encounter-menu'
import { Conditions, DamageChip } from './fighter/Conditions'

export function FinishedFight({ encounter, fight }: { encounter: Encounter; fight: Fight }): ReactNode {
  const { outcome, casualties } = summarise(fight)
  const wrecked = fight.structures.filter(({ damage }) => damage !== 'intact')
  return (
    <div className="finished">
      <section className="page stack" aria-label="How it ended" tabIndex={0} data-rest>
        <div className="row wrap">
          <h2 className="grow">{displayName(encounter)}</h2>
          <Button onClick={() => duplicateEncounter(encounter, encounter.name)}>Prepare it again</Button>
          <MenuButton label="More" className="quiet icon" entries={encounterMenu(encounter)}>
            <Ellipsis aria-hidden />
          </MenuButton>
        </div>
        <p className="soft">
          {outcome} {ORDER_NAMES[fight.order]} order.
        </p>
        {fight.sides.map((side) => {
          const members = fight.fighters.filter(({ sideId }) => sideId === side.id)
          if (members.length === 0) return null
          return (
            <div key={side.id} className="card stack tight">
              <h3 className="eyebrow">{displayName(side)}</h3>
              {members.map((fighter) => (
                <div key={fighter.id} className="row wrap">
                  <b>{labelOf(fight, fighter)}</b>
                  <Conditions conditions={conditionsOf(fight, fighter)} />
                </div>
              ))}
            </div>
          )
        })}
        {wrecked.length > 0 && (
          <div className="card stack tight">
            <h3 className="eyebrow">Wrecked</h3>
            {wrecked.map((structure) => (
              <div key={structure.id} className="row">
                <b>{sceneryLabel(fight, structure)}</b>
                <DamageChip damage={structure.damage} />
              </div>
            ))}
          </div>
        )}
        {casualties.length > 0 && (
          <div className="card stack tight">
            <h3 className="eyebrow">Casualties</h3>
            <p>{casualties.join('; ')}</p>
          </div>
        )}
        <Connections id={encounter.id} />
      </section>
      <FightLog encounter={encounter} />
    </div>
  )
}
