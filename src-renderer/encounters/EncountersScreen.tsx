import './encounters.css'
import { Plus } from 'lucide-react'
import type { KeyboardEvent, ReactNode } from 'react'
import { useRecord } from '../state/campaign'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Empty } from '../ui/Empty'
import { acceleratorOf } from '../ui/keys'
import { createEncounter } from './actions'
import { EncounterList } from './EncounterList'
import { FinishedFight } from './FinishedFight'
import { EncounterEditor } from './prepare/EncounterEditor'
import { Runner } from './runner/Runner'
import { START_KEYS, startEncounter } from './start-encounter'

export default function EncountersScreen(): ReactNode {
  const encounter = useRecord(
    'encounter',
    useView((view) => view.encounterId),
  )
  if (encounter?.fight && !encounter.fight.over)
    return <Runner key={encounter.id} encounter={encounter} fight={encounter.fight} />
  const startOnKeys = (event: KeyboardEvent): void => {
    if (encounter?.fight === null && acceleratorOf(event.nativeEvent) === START_KEYS)
      startEncounter(encounter.id)
  }
  return (
    <div className="split" onKeyDown={startOnKeys}>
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
