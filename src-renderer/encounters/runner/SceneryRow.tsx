import { casualtiesIn } from '@shared/encounter/crowds'
import type { Fight, Scenery } from '@shared/encounter/fight'
import { canTouch } from '@shared/encounter/map/reach'
import { canAct, labelOf, sceneryLabel } from '@shared/encounter/roster'
import { canCrush, crushTest } from '@shared/encounter/scenery'
import { peopleText } from '@shared/rules/wreckage'
import { EllipsisVertical, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { Glyph } from '../../ui/Glyph'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { DamageChip } from '../fighter/Conditions'
import { damageChance } from '../turn/brief-odds'

/** One for each giant who is near enough. */
export function crushEntries({ fight, send }: Running, thing: Scenery): MenuEntry[] {
  const whileUp = 'damage' in thing ? 'leans or ' : 'treads or '
  return fight.fighters
    .filter((fighter) => canCrush(fight, fighter) && canTouch(fight, fighter, thing))
    .map((giant) => ({
      text: `${labelOf(fight, giant)} ${canAct(giant) ? whileUp : ''}falls on it: ${damageChance(fight, crushTest(fight, giant, thing), thing)}`,
      run: () => send({ type: 'crush', fighterId: giant.id, targetId: thing.id }),
    }))
}

interface SceneryRowProps {
  fight: Fight
  thing: Scenery
  icon: LucideIcon
  entries: MenuEntry[]
  children?: ReactNode
}

/** A structure or a crowd, below the turn order. */
export function SceneryRow({ fight, thing, icon, entries, children }: SceneryRowProps): ReactNode {
  const label = sceneryLabel(fight, thing)
  const casualties = casualtiesIn(thing, fight.rules)
  const people = peopleText({ people: thing.people, casualties })
  return (
    <li>
      <div className="row">
        <Glyph icon={icon} />
        <div className="grow roster-scenery">
          <span className="clip">{label}</span>
          <span className="soft small-print">
            Toughness {thing.toughness}
            {thing.people > 0 && <span className={casualties > 0 ? 'problem' : undefined}> · {people}</span>}
          </span>
        </div>
        {'damage' in thing && <DamageChip damage={thing.damage} />}
        <MenuButton label={`More for ${label}`} className="quiet icon small" entries={entries}>
          <Glyph icon={EllipsisVertical} />
        </MenuButton>
      </div>
      {children}
    </li>
  )
}
