import type { Encounter } from '@shared/campaign/encounter'
import { sceneryLabel } from '@shared/encounter/roster'
import { displayName } from '@shared/rules/sheet'
import { Users } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { editorOf } from '../../fights/edit-encounter'
import { newId } from '../../state/random'
import { Button } from '../../ui/Button'
import { CrowdAdder } from '../CrowdAdder'
import { SceneryLine } from './SceneryLine'

export function CrowdsCard({ encounter }: { encounter: Encounter }): ReactNode {
  const [wanted, setWanted] = useState(false)
  const edit = editorOf(encounter)
  if (!wanted && encounter.crowds.length === 0) {
    return (
      <div>
        <Button look="quiet" icon={Users} onClick={() => setWanted(true)}>
          Add a crowd of bystanders
        </Button>
      </div>
    )
  }
  return (
    <div className="card stack">
      <h2 className="eyebrow">Crowds</h2>
      <div className="row wrap">
        {encounter.crowds.map((crowd, index) => (
          <SceneryLine
            key={crowd.id}
            thing={crowd}
            map={encounter.map}
            label={sceneryLabel(encounter, crowd)}
            icon={Users}
            onChange={(changes, field) =>
              edit('change a crowd', (draft) => (draft.crowds[index] = { ...crowd, ...changes }), field)
            }
            onRemove={() => edit(`remove ${displayName(crowd)}`, (draft) => draft.crowds.splice(index, 1))}
          />
        ))}
      </div>
      <CrowdAdder
        autoFocus={wanted}
        onAdd={(crowd) =>
          edit(`add ${crowd.name}`, (draft) =>
            draft.crowds.push({ ...crowd, id: newId(), casualties: 0, zoneId: null }),
          )
        }
      />
    </div>
  )
}
