import './gear.css'
import { itemsOf, typedItems } from '@shared/library/gear'
import { searchByName } from '@shared/library/search'
import { bindLinks, editableBody } from '@shared/notes/binding'
import { labelOf, writeLink } from '@shared/notes/links'
import { displayName } from '@shared/rules/sheet'
import { Pencil, X } from 'lucide-react'
import { memo, useState, type ReactNode } from 'react'
import { LinkedWords } from '../../links/LinkedWords'
import { campaign } from '../../state/campaign'
import { AddField, type Suggestion } from '../../ui/AddField'
import { IconButton } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Part } from '../../ui/Part'
import { editSheet } from './edit'

const SUGGESTED = 5
const LONGEST_ITEM = 5000

function editGear(id: string, change: (items: string[]) => string[], field?: string): void {
  editSheet(id, 'gear', (draft) => (draft.gear = change(itemsOf(draft.gear)).join('\n')), field)
}

function GearRow({ id, item, place }: { id: string; item: string; place: number }): ReactNode {
  const [editing, setEditing] = useState(false)
  const text = editableBody(item, campaign)
  const retype = (typed: string): void =>
    // A space holds the place of an emptied line, which would otherwise vanish under the caret.
    editGear(
      id,
      (items) => items.with(place, bindLinks(typed, campaign, item, { fromId: id }) || ' '),
      `gear/${place}`,
    )
  const remove = (): void => editGear(id, (items) => items.toSpliced(place, 1))
  const finish = (): void => {
    setEditing(false)
    if (item.trim() === '') remove()
  }
  return (
    <li className="gear-row">
      {editing ? (
        <TextInput
          autoFocus
          label="Piece of gear"
          className="grow"
          maxLength={LONGEST_ITEM}
          value={text.trimStart()}
          onChange={retype}
          onBlur={finish}
          onKeyDown={({ key, currentTarget }) =>
            key === 'Enter' &&
            currentTarget.closest('section')?.querySelector<HTMLElement>('.add-field input')?.focus()
          }
        />
      ) : (
        <>
          <span className="grow" dir="auto">
            <LinkedWords text={item} fromId={id} />
          </span>
          <IconButton small label={`Edit ${text}`} icon={Pencil} onClick={() => setEditing(true)} />
          <IconButton small label={`Remove ${text}`} icon={X} onClick={remove} />
        </>
      )}
    </li>
  )
}

export const Gear = memo(function Gear({ id, gear }: { id: string; gear: string }): ReactNode {
  const fieldsKey = useFieldsKey()
  const add = (added: string[]): null => {
    editGear(id, (items) => [...items, ...added])
    return null
  }
  const suggest = (text: string): Suggestion[] =>
    searchByName(campaign.all('note'), text.replace(/^\[+|\]+$/g, ''), SUGGESTED).map((note) => ({
      name: displayName(note),
      note: 'Link to this note',
      take: () => void add([writeLink(labelOf(note), note.id)]),
    }))
  return (
    <Part title="Gear">
      {gear !== '' && (
        <ul key={id} className="plain-list gear-list">
          {itemsOf(gear).map((item, place) => (
            <GearRow key={place} id={id} item={item} place={place} />
          ))}
        </ul>
      )}
      <AddField
        key={fieldsKey}
        owner={id}
        label="Add gear"
        placeholder="Add: Rope, Lantern, or a note’s name"
        suggest={suggest}
        onAdd={(text) => add(typedItems(text).map((item) => bindLinks(item, campaign, '', { fromId: id })))}
      />
    </Part>
  )
})
