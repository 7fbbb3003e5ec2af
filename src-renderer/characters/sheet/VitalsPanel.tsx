import type { Character } from '@shared/campaign/character'
import { onlyTalks } from '@shared/library/talkers'
import { usesEnergy } from '@shared/party/eruptions'
import { useState, type ReactNode } from 'react'
import { useFieldsKey } from '../../ui/fields-key'
import { Part } from '../../ui/Part'
import { CharacterVitals } from '../../vitals/CharacterVitals'
import { useRunningFights } from '../../vitals/use-running-fights'

export function VitalsPanel({ character }: { character: Character }): ReactNode {
  const { id, role, vitals } = character
  const fieldsKey = useFieldsKey()
  const fighting = useRunningFights(id).length > 0
  // Once shown, the field stays for that sheet, so that typing 0 does not take it from under the caret.
  const [karmaShownFor, setKarmaShownFor] = useState<string | null>(null)
  const karmaMatters = vitals.karma > 0 || fighting || (role !== 'extra' && !onlyTalks(character))
  if (karmaMatters && karmaShownFor !== id) setKarmaShownFor(id)
  return (
    <Part title="State" hint={role === 'extra' ? 'as each copy starts a fight' : undefined}>
      <CharacterVitals
        key={fieldsKey}
        character={character}
        karma={karmaShownFor === id}
        energy={fighting && usesEnergy(character)}
      />
    </Part>
  )
}
