import './roster.css'
import { findFighter } from '@shared/encounter/roster'
import { useRef, type MouseEvent, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { useContextMenu } from '../../ui/Menu'
import { useSteady } from '../../ui/use-steady'
import { fighterMenu } from '../fighter/fighter-menu'
import type { Offers } from '../offers/groups'
import type { Aim } from '../turn/use-aim'
import { Crowds } from './Crowds'
import { rosterLines } from './roster-lines'
import { RosterRow } from './RosterRow'
import { Structures } from './Structures'

/** Of a longer order only the rows in view are laid out. */
const MOST_DRAWN_WHOLE = 24

export function Roster({
  aim,
  offers,
  inspect,
  ...running
}: Running & { aim: Aim; offers: Offers; inspect: (id: string) => void }): ReactNode {
  const { fight } = running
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
        {rosterLines(fight, aim, offers).map((line) => (
          <RosterRow
            key={line.id}
            line={line}

            aimAt={aimAt}
            inspect={inspect}
            openMenu={openMenu}
          />
        ))}
      </ol>
      <Structures {...running} />
      <Crowds {...running} />
      {menu}
    </section>
  )
}
