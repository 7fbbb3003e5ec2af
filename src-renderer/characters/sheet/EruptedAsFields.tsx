import './kaiju.css'
import type { Character } from '@shared/campaign/character'
import type { Portrait } from '@shared/campaign/records'
import { NAMELESS, type EruptedAs } from '@shared/rules/erupted-as'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { PortraitPicker } from '../../pictures/PortraitPicker'
import { campaign } from '../../state/campaign'
import { commit } from '../../state/commit'
import { Check, TextInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { editSheet } from './edit'

/** The picture comes some time after the click, so the character is looked up afresh. */
function setPortrait(id: string, portrait: Portrait | null): void {
  const character = campaign.get('character', id)
  if (!character) return
  const eruptedAs = { ...(character.eruptedAs ?? NAMELESS), portraitId: portrait?.id ?? null }
  const put = [...(portrait ? [portrait] : []), { ...character, eruptedAs }]
  commit(`change ${displayName(character)}’s erupted portrait`, { put })
}

/** The erupted form's own name and face. */
export function EruptedAsFields({ character }: { character: Character }): ReactNode {
  const { id } = character
  const form = character.eruptedAs ?? NAMELESS
  const set = (fields: Partial<EruptedAs>, field?: string): void =>
    editSheet(id, 'erupted form', (draft) => (draft.eruptedAs = { ...form, ...fields }), field)
  return (
    <div className="erupted-as">
      <span className="sheet-setting">Erupts as</span>
      <PortraitPicker
        name={form.name || 'Kaiju'}
        portraitId={form.portraitId}
        onPick={(portrait) => setPortrait(id, portrait)}
      />
      <TextInput
        key={useFieldsKey()}
        label="Kaiju’s name"
        className="bare"
        placeholder="Its own name"
        dir="auto"
        value={form.name}
        onChange={(name) => set({ name }, 'erupted name')}
      />
      <Check
        label="Keep who it is secret"
        title={`Nothing that the players get links it to ${displayName(character)}`}
        value={form.secret}
        onChange={(secret) => set({ secret })}
      />
    </div>
  )
}
