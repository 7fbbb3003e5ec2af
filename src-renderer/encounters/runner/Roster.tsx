import './roster.css'
import { findFighter } from '@shared/encounter/roster'
import { useEffect, useRef, type MouseEvent, type ReactNode, type RefObject } from 'react'
import { afterPaint } from '../../state/after-paint'
import { useContextMenu } from '../../ui/Menu'
import { useSteady } from '../../ui/use-steady'
import { fighterMenu } from '../fighter/fighter-menu'
import type { Aim } from '../turn/use-aim'
import { revealRow } from './reveal-row'
import { rosterLines } from './roster-lines'
import { RosterRow } from './RosterRow'
import type { Running } from './running'
import { Structures } from './Structures'

/** Brings the acting fighter's row into view as each turn begins. Measuring before the frame would force a layout. */
function useActingInView(actingId: string | null, round: number): RefObject<HTMLElement | null> {
  const roster = useRef<HTMLElement>(null)
  useEffect(() => {
    afterPaint(() => revealRow(roster.current?.querySelector('[aria-current="true"]')))
  }, [actingId, round])
  return roster
}

export function Roster({
  aim,
  inspect,
  ...running
}: Running & { aim: Aim; inspect: (id: string) => void }): ReactNode {
  const { fight, send } = running
  const roster = useActingInView(fight.actingId, fight.round)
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
    <section ref={roster} className="roster" aria-label="Turn order">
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
