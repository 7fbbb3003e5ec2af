import type { Character } from '@shared/campaign/character'
import type { ReactNode } from 'react'
import { useFieldsKey } from '../../ui/fields-key'
import { Part } from '../../ui/Part'
import { CharacterVitals } from '../../vitals/CharacterVitals'
import { useRunningFights } from '../../vitals/use-running-fights'

export function VitalsPanel({ character }: { character: Character }): ReactNode {
  const fieldsKey = useFieldsKey()
  const fighting = useRunningFights(character.id).length > 0
  return (
    <Part title="State" hint={character.role === 'extra' ? 'as each copy starts a fight' : undefined}>
      <CharacterVitals key={fieldsKey} character={character} energy={fighting} />
    </Part>
  )
}
