import { hasSecretName, type Character } from '@shared/campaign/character'
import { Eye } from 'lucide-react'
import type { ReactNode } from 'react'
import { revealCharacter } from '../state/reveal'
import { AliasInput } from '../ui/AliasInput'
import { Button } from '../ui/Button'
import { Check, Field } from '../ui/fields'

interface DisguiseProps {
  character: Character | undefined
  /** Whether what is set here goes to the character. */
  isOnSheet: boolean
  hidden: boolean
  /** Their own, else their character's. */
  alias: string
  /** Absent where only Reveal can show them. */
  onHide?: (hidden: boolean) => void
  /** An empty one takes away an alias of their own. */
  onAlias: (alias: string) => void
}

/** How the players see a line of the roster, or a fighter. */
export function Disguise({ character, isOnSheet, hidden, alias, onHide, onAlias }: DisguiseProps): ReactNode {
  const isOwnAlias = alias.trim() !== '' && alias !== character?.alias
  const sheetIsSecret = character !== undefined && hasSecretName(character)
  const onSheet = [
    character?.secret && 'secret',
    character?.alias.trim() && `known as “${character.alias}”`,
  ].filter(Boolean)

  return (
    <div className="stack tight disguise">
      <div className="row wrap ends">
        <Field label="Players know them as">
          <AliasInput label="Players know them as" value={alias} onChange={onAlias} />
        </Field>
        {(isOwnAlias || sheetIsSecret) && (
          <Button
            icon={Eye}
            title="Let the players know them by name"
            onClick={() => (isOwnAlias || !character ? onAlias('') : revealCharacter(character.id))}
          >
            Reveal
          </Button>
        )}
        <Check
          label="Hidden from players"
          value={hidden}
          disabled={!onHide}
          onChange={(on) => onHide?.(on)}
        />
      </div>
      {isOnSheet ? (
        <p className="soft small-print">Both are kept on the sheet, and hold in every encounter.</p>
      ) : (
        sheetIsSecret && <p className="soft small-print">On the sheet: {onSheet.join(', ')}.</p>
      )}
    </div>
  )
}
