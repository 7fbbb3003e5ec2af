import './kaiju.css'
import type { Character } from '@shared/campaign/character'
import type { ReactNode } from 'react'
import { TextInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { editSheet } from './edit'
import { EruptedAsFields } from './EruptedAsFields'

/** How near a kaiju is to erupting, what would do it, and what they would become. */
export function KaijuLine({ character }: { character: Character }): ReactNode {
  const { id, vitals, trigger } = character
  return (
    <div className="kaiju-line">
      <span className="chip mystic-tone">
        {vitals.primal} Primal{vitals.eruption && ', erupted'}
      </span>
      <label className="sheet-setting">
        Set off by
        <TextInput
          key={useFieldsKey()}
          label="Set off by"
          className="bare"
          placeholder="What brings on a backlash: a friend in danger"
          value={trigger}
          onChange={(typed) => editSheet(id, 'trigger', (draft) => (draft.trigger = typed), 'trigger')}
        />
      </label>
      {character.erupted && <EruptedAsFields character={character} />}
    </div>
  )
}
