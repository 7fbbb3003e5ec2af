import type { Structure } from '@shared/encounter/fight'
import { canAct, labelOf } from '@shared/encounter/roster'
import { canCrush, crushTest } from '@shared/encounter/scenery'
import { displayName } from '@shared/rules/sheet'
import { DAMAGE_STATES } from '@shared/rules/wreckage'
import { Building2, EllipsisVertical } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { Glyph } from '../../ui/Glyph'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { DamageChip } from '../fighter/Conditions'
import { damageChance } from '../turn/brief-odds'

function structureMenu({ fight, send }: Running, structure: Structure): MenuEntry[] {
  const giants = fight.fighters.filter(
    (fighter) => structure.damage !== 'collapsed' && canCrush(fight, fighter),
  )
  return [
    ...giants.map((giant) => ({
      text: `${labelOf(fight, giant)} ${canAct(giant) ? 'leans or ' : ''}falls on it: ${damageChance(fight, crushTest(fight, giant, structure), structure)}`,
      run: () => send({ type: 'crush', fighterId: giant.id, targetId: structure.id }),
    })),
    ...DAMAGE_STATES.filter((damage) => damage !== structure.damage).map((damage) => ({
      text: `Mark as ${damage}`,
      run: () => send({ type: 'set-structure', structureId: structure.id, damage }),
    })),
    {
      text: 'Remove from the fight',
      danger: true,
      run: () => send({ type: 'remove-structure', structureId: structure.id }),
    },
  ]
}

export function Structures(running: Running): ReactNode {
  const { structures } = running.fight
  return (
    structures.length > 0 && (
      <ul className="plain-list roster-structures" aria-label="Structures">
        {structures.map((structure) => (
          <li key={structure.id} className="row">
            <Glyph icon={Building2} />
            <span className="clip">{displayName(structure)}</span>
            <span className="soft small-print roster-toughness">Toughness {structure.toughness}</span>
            <DamageChip damage={structure.damage} />
            <MenuButton
              label={`More for ${displayName(structure)}`}
              className="quiet icon small"
              entries={structureMenu(running, structure)}
            >
              <Glyph icon={EllipsisVertical} />
            </MenuButton>
          </li>
        ))}
      </ul>
    )
  )
}
