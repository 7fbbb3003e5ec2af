import type { Character } from '@shared/campaign/character'
import { usesEnergy } from '@shared/party/eruptions'
import { useState, type ReactNode } from 'react'
import { Part } from '../../ui/Part'
import { EnergyControls } from '../../vitals/EnergyControls'
import { useRunningFights } from '../../vitals/use-running-fights'

/** A plain human's energy is folded away. While someone is in a fight, it is spent there. */
export function EruptionPanel({ character }: { character: Character }): ReactNode {
  const [unfolded, setUnfolded] = useState(false)
  const fighting = useRunningFights(character.id).length > 0
  const controls = <EnergyControls key={character.id} character={character} />
  if (fighting) return null
  if (usesEnergy(character) || character.vitals.eruption) return <Part title="Energy">{controls}</Part>
  return (
    <details className="eruption-folded" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
      <summary className="soft small-print">Energy</summary>
      {unfolded && controls}
    </details>
  )
}
