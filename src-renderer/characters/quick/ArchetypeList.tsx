import { GENRES, type Archetype, type Genre } from '@shared/campaign/archetype'
import { fold } from '@shared/fold'
import { STANDARD_ARCHETYPES } from '@shared/library/archetypes/standard'
import { searchByName } from '@shared/library/search'
import { displayName } from '@shared/rules/sheet'
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react'
import { TextInput } from '../../ui/fields'

export const GENRE_NAMES: Record<Genre, string> = {
  fantasy: 'Fantasy',
  western: 'Western',
  modern: 'Modern',
  kaiju: 'Kaiju',
}

const MOST_OWN = 200
const MATCHES = 'Matches'

interface ArchetypeListProps {
  own: readonly Archetype[]
  chosen: Archetype
  onChoose: (id: string) => void
  onEnter: () => void
}

function groupsOf(own: readonly Archetype[], text: string): { title: string; members: Archetype[] }[] {
  const groups = [
    { title: 'Your own', members: own.slice(-MOST_OWN) },
    ...GENRES.map((genre) => ({
      title: GENRE_NAMES[genre],
      members: STANDARD_ARCHETYPES.filter((each) => each.genre === genre),
    })),
  ]
  const typed = fold(text.trim())
  if (typed === '') return groups
  const named = searchByName([...own, ...STANDARD_ARCHETYPES], text, MOST_OWN)
  return named.length > 0
    ? [{ title: MATCHES, members: named }]
    : groups.filter(({ title }) => fold(title).startsWith(typed))
}

export function ArchetypeList({ own, chosen, onChoose, onEnter }: ArchetypeListProps): ReactNode {
  const id = useId()
  const [text, setText] = useState('')
  const groups = groupsOf(own, text).filter(({ members }) => members.length > 0)
  const listed = groups.flatMap(({ members }) => members)
  const at = listed.indexOf(chosen)
  useEffect(() => {
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' })
  }, [id, at])

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) onChoose(listed[at + step]?.id ?? chosen.id)
    else if (event.key === 'Enter' && at >= 0) onEnter()
    else return
    event.preventDefault()
  }
  const find = (typed: string): void => {
    setText(typed)
    const best = typed.trim() && groupsOf(own, typed)[0]?.members[0]
    if (best) onChoose(best.id)
  }
  return (
    <div className="archetypes">
      <TextInput
        autoFocus
        role="combobox"
        label="Archetype"
        placeholder="Find an archetype"
        aria-expanded={listed.length > 0}
        aria-controls={id}
        aria-activedescendant={at >= 0 ? `${id}-${at}` : undefined}
        value={text}
        onChange={find}
        onKeyDown={onKeyDown}
      />
      {listed.length === 0 && (
        <p className="soft">No archetype has that name. Showing {displayName(chosen)}.</p>
      )}
      <div
        id={id}
        role="listbox"
        aria-label="Archetypes"
        hidden={listed.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {groups.map(({ title, members }) => (
          <div key={title} role="group" aria-label={title}>
            <div className="eyebrow" aria-hidden>
              {title}
            </div>
            {members.map((each) => (
              <div
                key={each.id}
                id={`${id}-${listed.indexOf(each)}`}
                role="option"
                className="list-item"
                aria-selected={each === chosen}
                onClick={() => onChoose(each.id)}
              >
                <span className="clip grow">{displayName(each)}</span>
                {title === MATCHES && own.includes(each) && (
                  <span className="soft small-print">your own</span>
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  )
}
