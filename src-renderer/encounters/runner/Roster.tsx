import './roster.css'
import { findFighter, foesOf } from '@shared/encounter/roster'
import { inRolledOrder, upcoming } from '@shared/encounter/timeline'
import type { ReactNode } from 'react'
import { useContextMenu } from '../../ui/Menu'
import { fighterMenu } from '../fighter/fighter-menu'
import type { Aim } from '../turn/use-aim'
import { RosterRow } from './RosterRow'
import { digitKey } from './keys'
import type { Running } from './running'
import { Structures } from './Structures'

export function Roster({
  aim,
  inspect,
  ...running
}: Running & { aim: Aim; inspect: (id: string) => void }): ReactNode {
  const { fight } = running
  const { open, menu } = useContextMenu('Fighter')
  const acting = aim.choosing ? findFighter(fight, fight.actingId) : undefined
  const foes = acting ? foesOf(fight, acting) : []
  const turns = upcoming(fight)
  return (
    <section className="roster" aria-label="Turn order">
      <ol className="plain-list">
        {inRolledOrder(fight).map((fighter) => (
          <RosterRow
            key={fighter.id}
            {...running}
            fighter={fighter}
            at={turns.find((turn) => turn.fighter === fighter)?.at}
            aim={acting && fighter !== acting ? aim : null}
            isFoe={foes.includes(fighter)}
            keys={digitKey(foes.indexOf(fighter))}
            inspect={() => inspect(fighter.id)}
            openMenu={(event) =>
              open(
                event,
                fighterMenu(running, fighter, () => inspect(fighter.id)),
              )
            }
          />
        ))}
      </ol>
      <Structures {...running} />
      {menu}
    </section>
  )
}
