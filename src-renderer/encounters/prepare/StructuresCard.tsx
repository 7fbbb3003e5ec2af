import type { Encounter } from '@shared/campaign/encounter'
import { displayName } from '@shared/rules/sheet'
import { Building2, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { editorOf } from '../../fights/edit-encounter'
import { newId } from '../../state/random'
import { Button, IconButton } from '../../ui/Button'
import { NumberInput, TextInput } from '../../ui/fields'
import { StructureAdder } from '../StructureAdder'

export function StructuresCard({ encounter }: { encounter: Encounter }): ReactNode {
  const [wanted, setWanted] = useState(false)
  const edit = editorOf(encounter)
  if (!wanted && encounter.structures.length === 0) {
    return (
      <div>
        <Button look="quiet" icon={Building2} onClick={() => setWanted(true)}>
          Add buildings for giants to wreck
        </Button>
      </div>
    )
  }
  return (
    <div className="card stack">
      <h2 className="eyebrow">Structures</h2>
      <div className="row wrap">
        {encounter.structures.map((structure, index) => (
          <div key={structure.id} className="row prepare-structure">
            <Building2 aria-hidden />
            <TextInput
              className="bare"
              label={`Name of ${displayName(structure)}`}
              size={Math.max(8, structure.name.length)}
              value={structure.name}
              onChange={(name) =>
                edit(
                  'rename a structure',
                  (draft) => (draft.structures[index] = { ...structure, name }),
                  `${structure.id}/name`,
                )
              }
            />
            <NumberInput
              label={`Toughness of ${displayName(structure)}`}
              value={structure.toughness}
              onChange={(toughness) =>
                edit(
                  'change a structure',
                  (draft) => (draft.structures[index] = { ...structure, toughness }),
                  structure.id,
                )
              }
            />
            <IconButton
              small
              label={`Remove ${displayName(structure)}`}
              icon={X}
              onClick={() =>
                edit(`remove ${displayName(structure)}`, (draft) => draft.structures.splice(index, 1))
              }
            />
          </div>
        ))}
      </div>
      <StructureAdder
        autoFocus={wanted}
        onAdd={(name, toughness) =>
          edit(`add ${name}`, (draft) =>
            draft.structures.push({ id: newId(), name, toughness, damage: 'intact' }),
          )
        }
      />
    </div>
  )
}
