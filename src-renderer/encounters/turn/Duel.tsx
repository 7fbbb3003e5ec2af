import { areAllied, isNeutral } from '@shared/encounter/alliances'
import { conditionsOf } from '@shared/encounter/conditions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { labelOf } from '@shared/encounter/roster'
import { otherLabels } from '@shared/player/labels'
import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { JoinedButton } from '../../fights/OfferButton'
import { Avatar } from '../../ui/Avatar'
import { Conditions } from '../fighter/Conditions'

interface DuelProps {
  fight: Fight
  acting: Fighter
  target: Fighter | undefined
  inspect: (id: string) => void
}

function targetRole(fight: Fight, acting: Fighter, target: Fighter): string {
  if (isNeutral(fight, target)) return 'Target: a neutral'
  return areAllied(fight.sides, acting.sideId, target.sideId) ? 'Target: an ally' : 'Target'
}

/** The acting fighter and their target, face to face. */
export function Duel({ fight, acting, target, inspect }: DuelProps): ReactNode {
  const seenAs = otherLabels(fight)
  const movesFirst = fight.order === 'tactical' && fight.slots[0]?.first
  function card(fighter: Fighter, role: string, key: string): ReactNode {
    const label = labelOf(fight, fighter)
    return (
      <div className={fighter === acting ? 'duelist acting' : 'duelist'}>
        <Avatar name={label} portraitId={fighter.portraitId} />
        <div className="grow">
          <p className="eyebrow">{fighter.hidden ? `${role} · hidden` : role}</p>
          <h2 className="clip">{label}</h2>
          {seenAs.has(fighter.id) && (
            <p className="soft small-print seen-as">Seen as {seenAs.get(fighter.id)}</p>
          )}
          <Conditions linked conditions={conditionsOf(fight, fighter)} />
        </div>
        <JoinedButton
          small
          look="quiet"
          icon={Pencil}
          aria-label={`Edit ${label}`}
          offer={{
            label: `Edit ${label}`,
            key,
            title: 'Scores, wounds and conditions',
            run: () => inspect(fighter.id),
          }}
        >
          {null}
        </JoinedButton>
      </div>
    )
  }
  return (
    <div className="duel">
      {card(acting, movesFirst ? 'Moves first' : `Acts now, on ${fight.count}`, 'I')}
      {target && card(target, targetRole(fight, acting, target), 'O')}
    </div>
  )
}
