import './roster.css'
import { findFighter } from '@shared/encounter/roster'
import type { MouseEvent, ReactNode } from 'react'
import { useContextMenu } from '../../ui/Menu'
import { useSteady } from '../../ui/use-steady'
import { fighterMenu } from '../fighter/fighter-menu'
import type { Aim } from '../turn/use-aim'
import { rosterLines } from './roster-lines'
import { RosterRow } from './RosterRow'
import type { Running } from './running'
import { Structures } from './Structures'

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
  return (
    <section className="roster" aria-label="Turn order">
      <ol className="plain-list">
        {rosterLines(fight, aim).map((line) => (
          <RosterRow
            key={line.id}
            line={line}
            send={send}
            choose={aim.choose}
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
