import './roster.css'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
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

/** While there are keys enough, each foe keeps theirs for the whole fight. */
function keyedFoes(fight: Fight, acting: Fighter): Fighter[] {
  const all = fight.fighters.filter(({ sideId }) => sideId !== acting.sideId)
  return digitKey(all.length - 1) ? all : foesOf(fight, acting)
}

export function Roster({
  aim,
  inspect,
  ...running
}: Running & { aim: Aim; inspect: (id: string) => void }): ReactNode {
  const { fight } = running
  const { open, menu } = useContextMenu('Fighter')
  const acting = aim.choosing ? findFighter(fight, fight.actingId) : undefined
  const foes = acting ? foesOf(fight, acting) : []
  const keyed = acting ? keyedFoes(fight, acting) : []
  const turns = upcoming(fight)
  // In the phased order everyone's place keeps moving, so the list follows the timeline.
  const listed = new Set([
    ...(fight.order === 'phased'
      ? [findFighter(fight, fight.actingId) ?? [], turns.map((turn) => turn.fighter)].flat()
      : []),
    ...inRolledOrder(fight),
  ])
  return (
    <section className="roster" aria-label="Turn order">
      <ol className="plain-list">
        {[...listed].map((fighter) => (
          <RosterRow
            key={fighter.id}
            {...running}
            fighter={fighter}
            at={
              fighter.id === fight.actingId
                ? (fight.count ?? undefined)
                : turns.find((turn) => turn.fighter === fighter)?.at
            }
            aim={acting && fighter !== acting ? aim : null}
            isFoe={foes.includes(fighter)}
            keys={foes.includes(fighter) ? digitKey(keyed.indexOf(fighter)) : undefined}
            inspect={() => inspect(fighter.id)}
            openMenu={(event) =>
              open(
                event,
                fighterMenu(running, fighter, aim, () => inspect(fighter.id)),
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
