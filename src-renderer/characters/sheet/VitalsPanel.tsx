import type { Character } from '@shared/campaign/character'
import type { ReactNode } from 'react'
import { useFieldsKey } from '../../ui/fields-key'
import { Part } from '../../ui/Part'
import { CharacterVitals } from '../../vitals/CharacterVitals'

export function VitalsPanel({ character }: { character: Character }): ReactNode {
  const fieldsKey = useFieldsKey()
  return (
    <Part title="State" hint={character.role === 'extra' ? 'as each copy starts a fight' : undefined}>
      <CharacterVitals key={fieldsKey} character={character} energy={false} />
    </Part>
  )
}
