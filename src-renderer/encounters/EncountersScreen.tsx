import './encounters.css'
import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useRecord } from '../state/campaign'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Empty } from '../ui/Empty'
import { createEncounter } from './actions'
import { EncounterList } from './EncounterList'
import { FinishedFight } from './FinishedFight'
import { EncounterEditor } from './prepare/EncounterEditor'
import { Runner } from './runner/Runner'

export function EncountersScreen(): ReactNode {
  const encounter = useRecord(
    'encounter',
    useView((view) => view.encounterId),
  )
  if (encounter?.fight && !encounter.fight.over)
    return <Runner key={encounter.id} encounter={encounter} fight={encounter.fight} />
  return (
    <div className="split">
      <EncounterList selectedId={encounter?.id} />
      {encounter?.fight && <FinishedFight key={encounter.id} encounter={encounter} fight={encounter.fight} />}
      {encounter?.fight === null && <EncounterEditor key={encounter.id} encounter={encounter} />}
      {!encounter && (
        <Empty
          title="No encounter chosen"
          text="Choose one from the list, or build a new one from your characters. A fight that you leave waits exactly where it was."
        >
          <Button look="primary" icon={Plus} onClick={createEncounter}>
            Build an encounter
          </Button>
        </Empty>
      )}
    </div>
  )
}
