import { beingOf, type Character } from '@shared/campaign/character'
import { isVehicle } from '@shared/rules/combatant'
import { bleedsOutIn } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { openEncounter } from '../state/view'
import { Button } from '../ui/Button'
import { editorFor } from './change-vitals'
import { FirstAid } from './FirstAid'
import { useRunningFights } from './use-running-fights'
import { VitalsEditor } from './VitalsEditor'

export function CharacterVitals({
  character,
  karma,
  energy,
}: {
  character: Character
  karma?: boolean
  energy: boolean
}): ReactNode {
  const fights = useRunningFights(character.id)
  return (
    <div className="vitals">
      <VitalsEditor
        ownerId={character.id}
        karma={karma}
        energy={energy}
        vehicle={isVehicle(beingOf(character))}
        {...editorFor(character)}
      />
      {fights.map((encounter) => (
        <div key={encounter.id} className="row wrap">
          <Button small icon={Swords} onClick={() => openEncounter(encounter.id)}>
            Fighting in {displayName(encounter)}
          </Button>
          {character.vitals.eruption && character.vitals.down !== 'dead' && (
            <span className="chip mystic-tone">Erupted</span>
          )}
          <span className="soft small-print">Their clocks and rolls run there.</span>
        </div>
      ))}
      {fights.length === 0 && bleedsOutIn(character.vitals) !== null && character.role !== 'extra' && (
        <FirstAid patient={character} />
      )}
    </div>
  )
}
