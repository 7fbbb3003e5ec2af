import type { Character } from '@shared/campaign/character'
import { NATURE_NAMES } from '@shared/library/natures'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import type { Vitals } from '@shared/rules/vitals'
import { CircleCheck } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { openCharacter, useView } from '../../state/view'
import { Avatar } from '../../ui/Avatar'
import { useBrowsing } from './browsing'
import { SecrecyMark } from './SecrecyMark'
import { useRows } from './use-rows'

const Summary = memo(function Summary({
  character,
  vitals,
}: {
  character: Character
  vitals: Vitals
}): ReactNode {
  const { name, role, nature, tags, portraitId } = character
  const state = vitals.down === 'dead' ? 'Dead' : vitals.wounds.length > 0 && 'Wounded'
  const kind = role === 'player' || nature === 'human' ? ROLE_NAMES[role] : NATURE_NAMES[nature]
  return (
    <>
      <Avatar name={name} portraitId={portraitId} />
      <div className="grow">
        <div className="clip library-name">{displayName(character)}</div>
        <div className="clip library-about">{[kind, ...tags].join(' · ')}</div>
      </div>
      <SecrecyMark character={character} />
      {state && <span className="chip danger-tone">{state}</span>}
    </>
  )
})

function editName(id: string): void {
  openCharacter(id)
  useBrowsing.setState({ naming: id })
}

export const CharacterList = memo(function CharacterList({
  shown,
  chosen,
}: {
  shown: readonly Character[]
  chosen: number
}): ReactNode {
  const cursorId = useView((view) => view.characterId)

  const { boxProps, height, rows, menu } = useRows({
    shown,
    rowRem: 2.75,
    cursorId,
    onCursor: openCharacter,
    onEnter: editName,
  })
  return (
    <>
      <div {...boxProps} role="listbox" aria-label="Characters" className="library-box" data-rest>
        <div className="library-rows" style={{ height }}>
          {rows.map(({ character, index, selected, props }) => (
            <div
              {...props}
              key={index}
              role="option"
              className={`list-item library-${character.role}`}
              aria-selected={chosen > 0 ? selected : character.id === cursorId}
              aria-posinset={index + 1}
              aria-setsize={shown.length}
            >
              <Summary character={character} vitals={character.vitals} />
              {selected && <CircleCheck aria-hidden className="library-tick" />}
            </div>
          ))}
        </div>
      </div>
      {menu}
    </>
  )
})
