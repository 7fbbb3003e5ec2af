import type { Character } from '@shared/campaign/character'
import type { Portrait } from '@shared/campaign/records'
import { NATURE_NAMES } from '@shared/library/natures'
import { withoutTag, withTags } from '@shared/library/tags'
import { displayName, NATURES, ROLE_NAMES, ROLES } from '@shared/rules/sheet'
import { Copy, Ellipsis, Printer, X } from 'lucide-react'
import { useEffect, useRef, type ReactNode } from 'react'
import { TagField } from '../../links/TagField'
import { PortraitPicker } from '../../pictures/PortraitPicker'
import { campaign } from '../../state/campaign'
import { commit } from '../../state/commit'
import { IconButton } from '../../ui/Button'
import { Select, TextInput } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Glyph } from '../../ui/Glyph'
import { enterLeadsTo } from '../../ui/keys'
import { MenuButton } from '../../ui/Menu'
import { characterMenu, duplicateCharacter, printCharacters } from '../actions'
import { useBrowsing } from '../library/browsing'
import { editSheet } from './edit'
import { KaijuLine } from './KaijuLine'

const ROLE_OPTIONS = ROLES.map((role) => [role, ROLE_NAMES[role]] as const)
const NATURE_OPTIONS = NATURES.map((nature) => [nature, NATURE_NAMES[nature]] as const)

/** The picture comes some time after the click, so the character is looked up afresh. */
function setPortrait(id: string, portrait: Portrait | null): void {
  const character = campaign.get('character', id)
  if (!character) return
  const put = [...(portrait ? [portrait] : []), { ...character, portraitId: portrait?.id ?? null }]
  commit(`change ${displayName(character)}’s portrait`, { put })
}

/** The name comes last in the tab order, so that Tab goes from it to the traits. */
export function SheetHead({ character }: { character: Character }): ReactNode {
  const fieldsKey = useFieldsKey()
  const { id, name, role, nature, player, tags, portraitId } = character
  const nameField = useRef<HTMLInputElement>(null)
  const naming = useBrowsing((browsing) => browsing.naming === id)
  useEffect(() => {
    if (!naming) return
    useBrowsing.setState({ naming: null })
    nameField.current?.focus()
    nameField.current?.select()
  }, [naming, id])
  return (
    <div className="sheet-head">
      <h2 className="unseen">{displayName(character)}</h2>
      <PortraitPicker name={name} portraitId={portraitId} onPick={(portrait) => setPortrait(id, portrait)} />
      <div className="sheet-labels">
        <Select
          label="Role"
          className="bare"
          value={role}
          options={ROLE_OPTIONS}
          onChange={(value) => editSheet(id, 'role', (draft) => (draft.role = value))}
        />
        <Select
          label="Nature"
          className="bare"
          value={nature}
          options={NATURE_OPTIONS}
          onChange={(value) => editSheet(id, 'nature', (draft) => (draft.nature = value))}
        />
        {(role === 'player' || player !== '') && (
          <TextInput
            key={`player/${fieldsKey}`}
            label="Player"
            className="bare sheet-player"
            placeholder="Player’s name"
            dir="auto"
            value={player}
            onChange={(typed) => editSheet(id, 'player', (draft) => (draft.player = typed), 'player')}
          />
        )}
        {tags.map((tag, index) => (
          <span key={index} className="chip sheet-tag">
            <span className="clip">{tag}</span>
            <IconButton
              small
              label={`Remove the tag ${tag}`}
              icon={X}
              onClick={() => editSheet(id, 'tags', (draft) => (draft.tags = withoutTag(tags, tag)))}
            />
          </span>
        ))}
        <TagField
          key={`tags/${fieldsKey}`}
          label="Add a tag"
          onAdd={(typed) => editSheet(id, 'tags', (draft) => (draft.tags = withTags(draft.tags, typed)))}
        />
      </div>
      <div className="sheet-actions">
        <IconButton label="Print this sheet" icon={Printer} onClick={() => printCharacters([character])} />
        <IconButton label="Duplicate" icon={Copy} onClick={() => duplicateCharacter(character)} />
        <MenuButton
          label="More for this character"
          className="quiet icon"
          entries={() => characterMenu([character])}
        >
          <Glyph icon={Ellipsis} />
        </MenuButton>
      </div>
      <TextInput
        key={fieldsKey}
        ref={nameField}
        label="Name"
        className="bare title"
        placeholder="Name"
        dir="auto"
        value={name}

        onKeyDown={enterLeadsTo('.trait input')}
        onChange={(typed) => editSheet(id, 'name', (draft) => (draft.name = typed), 'name')}
      />{' '}
      {nature === 'kaiju' && <KaijuLine character={character} />}
    </div>
  )
}
