import './roster.css'
import { findFighter } from '@shared/encounter/roster'
import { useRef, type MouseEvent, type ReactNode } from 'react'
import { useContextMenu } from '../../ui/Menu'
import { useSteady } from '../../ui/use-steady'
import { fighterMenu } from '../fighter/fighter-menu'
import type { Aim } from '../turn/use-aim'
import { rosterLines } from './roster-lines'
import { RosterRow } from './RosterRow'
import type { Running } from './running'
import { Structures } from './Structures'

/** Of a longer order only the rows in view are laid out. */
const MOST_DRAWN_WHOLE = 24

export function Roster({
  aim,
  inspect,
  ...running
}: Running & { aim: Aim; inspect: (id: string) => void }): ReactNode {
  const { fight, send } = running
  const { open, menu } = useContextMenu('Fighter')
  const openMenu = useSteady((event: MouseEvent, id: string) => {
    const fighter = findFighter(fight, id)
    if (fighter)
      open(
        event,
        fighterMenu(running, fighter, aim, () => inspect(id)),
      )
  })
  // A double click opens the panel, and takes back the target that its first click chose.
  const earlierTarget = useRef<string | undefined>(undefined)
  const aimAt = useSteady((id: string, clicks: number) => {
    if (clicks < 2) earlierTarget.current = aim.target?.id
    aim.choose({ targetId: clicks < 2 ? id : earlierTarget.current })
  })
  return (
    <section
      className={fight.fighters.length > MOST_DRAWN_WHOLE ? 'roster crowded' : 'roster'}
      aria-label="Turn order"
    >
      <ol className="plain-list">
        {rosterLines(fight, aim).map((line) => (
          <RosterRow
            key={line.id}
            line={line}
            send={send}
            aimAt={aimAt}
            inspect={inspect}
            openMenu={openMenu}
          />
        ))}
      </ol>
      <Structures {...running} />
      {menu}
    </section>
  )
}
