import type { Structure } from '@shared/encounter/fight'
import { DAMAGE_STATES } from '@shared/rules/wreckage'
import { Building2 } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Running } from '../../fights/running'
import type { MenuEntry } from '../../ui/Menu'
import { crushEntries, SceneryRow } from './SceneryRow'

function structureMenu(running: Running, structure: Structure): MenuEntry[] {
  const { send } = running
  return [
    ...(structure.damage === 'collapsed' ? [] : crushEntries(running, structure)),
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
          <SceneryRow
            key={structure.id}
            fight={running.fight}
            thing={structure}
            icon={Building2}
            entries={structureMenu(running, structure)}
          />
        ))}
      </ul>
    )
  )
}
