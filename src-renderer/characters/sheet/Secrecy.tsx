import { hasSecretName, type Character } from '@shared/campaign/character'
import { withAnd } from '@shared/numbers'
import { Eye, EyeOff } from 'lucide-react'
import type { ReactNode } from 'react'
import { useRecords } from '../../state/campaign'
import { revealCharacter } from '../../state/reveal'
import { AliasInput } from '../../ui/AliasInput'
import { Button } from '../../ui/Button'
import { Check } from '../../ui/fields'
import { useFieldsKey } from '../../ui/fields-key'
import { Glyph } from '../../ui/Glyph'
import { editSheet } from './edit'

function whatPlayersGet({ secret, alias }: Character): string {
  if (secret) return `The players see nothing of them. A mention reads “${alias.trim() || 'someone'}”.`
  return alias.trim() ? 'The players see the alias in place of the name.' : ''
}

/** Neither Secret nor Alias can be taken off here but by Reveal, which leaves a line of history. */
export function Secrecy({ character }: { character: Character }): ReactNode {
  const fieldsKey = useFieldsKey()
  const { id, name, secret, alias } = character
  const formerNames = useRecords('secret-name').flatMap((former) =>
    former.characterId === id && former.name !== name ? `“${former.name}”` : [],
  )
  const isUsed = hasSecretName(character) || formerNames.length > 0
  return (
    <div role="group" aria-label="Secrecy" className={isUsed ? 'sheet-secrecy used' : 'sheet-secrecy'}>
      {secret ? (
        <span className="chip warn-tone">
          <Glyph icon={EyeOff} />
          Secret
        </span>
      ) : (
        <Button
          small
          look="quiet"
          icon={EyeOff}
          title="Keep them out of all that the players see"
          onClick={() => editSheet(id, 'secrecy', (draft) => (draft.secret = true))}
        >
          Make secret
        </Button>
      )}
      <label className="sheet-setting">
        Alias
        <AliasInput
          key={fieldsKey}
          label="Alias"
          placeholder="none"
          value={alias}
          onChange={(typed) => editSheet(id, 'alias', (draft) => (draft.alias = typed))}
        />
      </label>
      {!secret && character.role === 'named' && (
        <p className="soft small-print" style={{ flexBasis: '100%' }}>
          <Check
            label="Known to the players"
            title="Hiding them in a fight will not make them secret"
            value={character.known}
            onChange={(known) => editSheet(id, 'secrecy', (draft) => (draft.known = known))}
          />
        </p>
      )}
      {isUsed && (
        <>
          <Button
            small
            icon={Eye}
            title="Let the players know them by name. With Shift, show that on the display too."
            onClick={({ shiftKey }) => revealCharacter(id, { show: shiftKey })}
          >
            Reveal
          </Button>
          <p className="soft small-print">
            {whatPlayersGet(character)}
            {formerNames.length > 0 && ` Still secret from before: ${withAnd(formerNames)}.`}
          </p>
        </>
      )}
    </div>
  )
}
