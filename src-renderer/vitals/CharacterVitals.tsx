import { beingOf, type Character } from '@shared/campaign/character'
import { conditionsOf } from '@shared/encounter/conditions'
import type { Engagement } from '@shared/party/engaged'
import { usesEnergy } from '@shared/party/eruptions'
import { isVehicle } from '@shared/rules/combatant'
import { bleedsOutIn } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { Swords } from 'lucide-react'
import type { ReactNode } from 'react'
import { openEncounter } from '../state/view'
import { Button } from '../ui/Button'
import { editorFor } from './change-vitals'
import { FirstAid } from './FirstAid'
import { useEngagement } from './use-engagement'
import { VitalsEditor } from './VitalsEditor'

function InFight({ encounter, fighter }: Engagement): ReactNode {
  const { karma, primal, celestial } = fighter.vitals
  const statuses = encounter.fight ? conditionsOf(encounter.fight, fighter) : []
  return (
    <div className="vitals">
      <div className="vitals-chips">
        {statuses.length === 0 && <span className="chip good-tone">Unhurt</span>}
        {statuses.map(({ text, tone }, index) => (
          <span key={index} className={`chip ${tone}-tone`}>
            {text}
          </span>
        ))}
      </div>
      <p className="figures">
        Karma {karma}
        {usesEnergy(fighter.sheet) && ` · Primal ${primal} · Celestial ${celestial}`}
      </p>
      <p className="soft small-print">
        In {displayName(encounter)}, which holds their state and runs their clocks until it ends.
      </p>
      <div>
        <Button small icon={Swords} onClick={() => openEncounter(encounter.id)}>
          Go to the fight
        </Button>
      </div>
    </div>
  )
}

export function CharacterVitals({ character, energy }: { character: Character; energy: boolean }): ReactNode {
  const engagement = useEngagement(character.id)
  if (engagement) return <InFight {...engagement} />
  return (
    <div className="vitals">
      <VitalsEditor
        ownerId={character.id}
        energy={energy}
        vehicle={isVehicle(beingOf(character))}
        {...editorFor(character)}
      />
      {bleedsOutIn(character.vitals) !== null && character.role !== 'extra' && (
        <FirstAid patient={character} />
      )}
    </div>
  )
}
