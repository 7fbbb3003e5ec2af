import './encounters.css'
import { Plus } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { START_KEYS, startEncounter } from '../fights/start-encounter'
import { useFight } from '../fights/use-fight'
import { useCampaign, useRecord } from '../state/campaign'
import { restFocus, useRestingFocus } from '../state/resting-focus'
import { useView } from '../state/view'
import { Button } from '../ui/Button'
import { Empty } from '../ui/Empty'
import { acceleratorOf } from '../ui/keys'
import { createEncounter } from './actions'
import { EncounterList } from './EncounterList'
import { FinishedFight } from './FinishedFight'
import { EncounterEditor } from './prepare/EncounterEditor'
import { Runner } from './runner/Runner'

/** The keys work wherever the focus is, even on nothing, but not from within a dialog. */
function useStartKeys(preparedId: string | null): void {
  useEffect(() => {
    if (preparedId === null) return
    const onKeyDown = (event: KeyboardEvent): void => {
      const inDialog = event.target instanceof Element && event.target.closest('[role="dialog"]')
      if (!inDialog && acceleratorOf(event) === START_KEYS) startEncounter(preparedId)
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [preparedId])
}

export default function EncountersScreen(): ReactNode {
  useRestingFocus()
  const encounter = useRecord(
    'encounter',
    useView((view) => view.encounterId),
  )
  const fight = useFight(encounter)
  const none = useCampaign((reader) => reader.all('encounter').length === 0)
  useStartKeys(encounter?.fight === null ? encounter.id : null)
  // Ending, resetting and deleting wait for the log, so the screen can change after their dialog or menu has gone.
  const [exists, isOver] = [encounter !== undefined, encounter?.fight?.over]
  useEffect(restFocus, [exists, isOver])
  if (encounter && fight && !fight.over)
    return <Runner key={encounter.id} encounter={encounter} fight={fight} />
  return (
    <div className="split">
      <EncounterList selectedId={encounter?.id} />
      {encounter && fight && <FinishedFight key={encounter.id} encounter={encounter} fight={fight} />}
      {encounter?.fight === null && <EncounterEditor key={encounter.id} encounter={encounter} />}
      {!encounter && (
        <Empty
          title={none ? 'No encounters yet' : 'No encounter chosen'}
          text={`${none ? 'Build one' : 'Choose one from the list, or build a new one'} from your characters. A fight that you leave waits exactly where it was.`}
        >
          <Button look="primary" icon={Plus} onClick={createEncounter}>
            Build an encounter
          </Button>
        </Empty>
      )}
    </div>
  )
}
