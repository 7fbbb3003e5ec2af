import type { Encounter } from '@shared/campaign/encounter'
import { displayName } from '@shared/rules/sheet'
import { Swords } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useRecords } from '../state/campaign'
import { openEncounter, useView } from '../state/view'
import { Button } from '../ui/Button'
import { leaveField } from '../ui/keys'

const isRunning = ({ fight }: Encounter): boolean => fight?.over === false

/** Leads back to the running fight that was last on the screen. It is not there while one is. */
export function FightChip(): ReactNode {
  const running = useRecords('encounter').filter(isRunning)
  const chosenId = useView((view) => view.encounterId)
  const isOnEncounters = useView((view) => view.screen === 'encounters')
  const chosen = running.find(({ id }) => id === chosenId)
  const [lastId, setLastId] = useState<string>()
  if (chosen && chosen.id !== lastId) setLastId(chosen.id)
  const encounter = running.find(({ id }) => id === lastId) ?? running.at(-1)
  if (!encounter || (chosen && isOnEncounters)) return null
  return (
    <Button
      small
      className="fight-chip"
      icon={Swords}
      aria-label="Return to the fight"
      title={displayName(encounter)}
      onClick={() => {
        leaveField()
        openEncounter(encounter.id)
      }}
    >
      <span>Return to the fight</span>
    </Button>
  )
}
