import type { Character } from '@shared/campaign/character'
import type { ReactNode } from 'react'
import { useFieldsKey } from '../characters/sheet/fields-key'
import { Part } from '../characters/sheet/Part'
import { CharacterVitals } from './CharacterVitals'

export function VitalsPanel({ character }: { character: Character }): ReactNode {
  const fieldsKey = useFieldsKey()
  // A clock chooses its unit when it first appears.
  const hasClocks = character.vitals.wounds.length + character.vitals.conditions.length > 0
  return (
    <Part title="State" hint={character.role === 'extra' ? 'as each copy starts a fight' : undefined}>
      <CharacterVitals key={hasClocks ? character.id : fieldsKey} character={character} energy={false} />
    </Part>
  )
}
