import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { isHolding } from '@shared/encounter/orders/countdown'
import { canAct, isStanding, labelOf } from '@shared/encounter/roster'
import { displayName } from '@shared/rules/sheet'
import { Crosshair, EllipsisVertical, EyeOff } from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { Avatar } from '../../ui/Avatar'
import { Button, IconButton } from '../../ui/Button'
import { Glyph } from '../../ui/Glyph'
import { Conditions } from '../fighter/Conditions'
import { sideClass } from '../fighter/sides'
import { briefOdds } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'
import type { Running } from './running'

interface RowProps extends Running {
  fighter: Fighter
  /** The count of their next action this round. */
  at: number | undefined
  /** Set while the acting fighter could aim at them. */
  aim: Aim | null
  isFoe: boolean
  keys: string | undefined
  inspect: () => void
  openMenu: (event: MouseEvent) => void
}

function whenOf(fight: Fight, fighter: Fighter, at: number | undefined): string {
  if (fighter.id === fight.actingId) return 'acts now'
  if (!canAct(fighter) || fighter.turn.holding) return ''
  if (fight.order === 'tactical') return `${fighter.core.dice} dice`
  if (fighter.turn.initiative === null) return 'rolling'
  return at === undefined ? 'next round' : `acts on ${at}`
}

export function RosterRow({
  fight,
  send,
  fighter,
  at,
  aim,
  isFoe,
  keys,
  inspect,
  openMenu,
}: RowProps): ReactNode {
  const label = labelOf(fight, fighter)
  const acting = fighter.id === fight.actingId
  const aimedAt = aim?.target === fighter
  const side = fight.sides.find(({ id }) => id === fighter.sideId)
  const classes = [
    'roster-row',
    sideClass(fight.sides, fighter.sideId),
    !isStanding(fighter) && 'out',
    aimedAt && 'aimed',
    at !== undefined && 'due',
  ]
  return (
    <li className={classes.filter(Boolean).join(' ')} aria-current={acting} onContextMenu={openMenu}>
      <button
        className="roster-main"
        aria-pressed={aim ? aimedAt : undefined}
        aria-keyshortcuts={keys}
        data-target={aim && isStanding(fighter) ? '' : undefined}
        onClick={aim && isStanding(fighter) ? () => aim.choose({ targetId: fighter.id }) : inspect}
        onDoubleClick={inspect}
      >
        <span className="roster-count figures">
          {at ?? (isStanding(fighter) ? (fighter.turn.initiative ?? fighter.core.roll?.total) : '')}
        </span>
        <Avatar name={label} portraitId={fighter.portraitId} />
        <span className="roster-text">
          <span className="roster-name">
            <b className="clip">{label}</b>
            {fighter.hidden && <EyeOff role="img" aria-label="Hidden from players" />}
            <span className="roster-when soft clip">
              {[side && displayName(side), whenOf(fight, fighter, at)].filter(Boolean).join(' · ')}
            </span>
            {aim && (isFoe || aimedAt) && (
              <span className="roster-odds figures">{briefOdds(fight, aim, fighter)}</span>
            )}
          </span>
          <Conditions fight={fight} fighter={fighter} />
        </span>
        {aimedAt ? <Glyph icon={Crosshair} /> : keys && <kbd aria-hidden>{keys}</kbd>}
      </button>
      {isHolding(fighter) && fight.steps.length === 0 && (
        <Button
          small
          aria-label={`${label} acts now`}
          onClick={() => send({ type: 'step-in', fighterId: fighter.id })}
        >
          Act
        </Button>
      )}
      {fighter.presence === 'waiting' && (
        <Button
          small
          aria-label={`Call ${label} in`}
          onClick={() => send({ type: 'call-in', fighterIds: [fighter.id] })}
        >
          Call
        </Button>
      )}
      <IconButton
        small
        label={`More for ${label}`}
        icon={EllipsisVertical}
        aria-haspopup="menu"
        onClick={openMenu}
      />
    </li>
  )
}
