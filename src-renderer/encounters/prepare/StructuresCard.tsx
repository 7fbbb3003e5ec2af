import type { Encounter } from '@shared/campaign/encounter'
import { sceneryLabel } from '@shared/encounter/roster'
import { structureWarnings } from '@shared/library/warnings'
import { displayName } from '@shared/rules/sheet'
import { Building2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { editorOf } from '../../fights/edit-encounter'
import { newId } from '../../state/random'
import { Button } from '../../ui/Button'
import { StructureAdder } from '../StructureAdder'
import { SceneryLine } from './SceneryLine'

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
          <SceneryLine
            key={structure.id}
            thing={structure}
            map={encounter.map}
            label={sceneryLabel(encounter, structure)}
            icon={Building2}
            onChange={(changes, field) =>
              edit(
                'change a structure',
                (draft) => (draft.structures[index] = { ...structure, ...changes }),
                field,
              )
            }
            onRemove={() =>
              edit(`remove ${displayName(structure)}`, (draft) => draft.structures.splice(index, 1))
            }
          />
        ))}
      </div>
      {encounter.structures.flatMap(structureWarnings).map((warning, index) => (
        <p key={index} className="callout warn-tone">
          {warning}
        </p>
      ))}
      <StructureAdder
        autoFocus={wanted}
        onAdd={(structure) =>
          edit(`add ${structure.name}`, (draft) =>
            draft.structures.push({ ...structure, id: newId(), damage: 'intact', zoneId: null }),
          )
        }
      />
    </div>
  )
}
