import { isSame } from '@shared/same'
import { EllipsisVertical, EyeOff } from 'lucide-react'
import { memo, type MouseEvent, type ReactNode } from 'react'
import { OfferButton } from '../../fights/OfferButton'
import { Avatar } from '../../ui/Avatar'
import { IconButton } from '../../ui/Button'
import { Conditions } from '../fighter/Conditions'
import type { RosterLine } from './roster-lines'

interface RowProps {
  line: RosterLine
  aimAt: (id: string, clicks: number) => void
  inspect: (id: string) => void
  openMenu: (event: MouseEvent, id: string) => void
}

type ToolsProps = Pick<RosterLine, 'id' | 'label' | 'offer'> & Pick<RowProps, 'openMenu'>

const Tools = memo(function Tools({ id, label, offer, openMenu }: ToolsProps): ReactNode {
  return (
    <>
      {offer && (
        <OfferButton small aria-label={offer.label} offer={offer}>
          {offer.command.type === 'step-in' ? 'Act' : 'Call'}
        </OfferButton>
      )}
      <IconButton
        small
        label={`More for ${label}`}
        icon={EllipsisVertical}
        aria-haspopup="menu"
        onClick={(event) => openMenu(event, id)}
      />
    </>
  )
}, isSame)

export const RosterRow = memo(function RosterRow({ line, aimAt, inspect, openMenu }: RowProps): ReactNode {
  const { id, label, aimedAt, isTarget, keys } = line
  return (
    <li
      className={`roster-row ${line.classes}`}
      aria-current={line.acting}
      onContextMenu={(event) => openMenu(event, id)}
    >
      <button
        className="roster-main"
        aria-pressed={aimedAt}
        aria-keyshortcuts={keys}

        onClick={({ detail }) => (isTarget ? aimAt(id, detail) : inspect(id))}
        onDoubleClick={() => inspect(id)}
      >
        <span className="roster-count figures">{line.count}</span>
        <Avatar name={label} portraitId={line.portraitId} />
        <span className="roster-text">
          <span className="roster-name">
            <b className="clip">{label}</b>
            {line.hidden && <EyeOff role="img" aria-label="Hidden from players" />}
            <span className="roster-when soft clip" title={line.sideAndTurn}>
              {line.sideAndTurn}
            </span>
            <span className="roster-odds figures">{line.odds}</span>
          </span>
          {line.conditions.length > 0 && <Conditions conditions={line.conditions} />}
        </span>
        <kbd aria-hidden>{aimedAt ? '' : (keys ?? '')}</kbd>
      </button>
      <Tools id={id} label={label} offer={line.offer} openMenu={openMenu} />
    </li>
  )
}, isSame)
