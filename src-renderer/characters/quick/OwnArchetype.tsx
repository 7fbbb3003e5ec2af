import { GENRE_NAMES, GENRES, type Archetype } from '@shared/campaign/archetype'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { commit, update } from '../../state/commit'
import { Button } from '../../ui/Button'
import { Field, Select, TextInput } from '../../ui/fields'

const GENRE_OPTIONS = GENRES.map((genre) => [genre, GENRE_NAMES[genre]] as const)

/** What can be changed in an archetype that the GM saved. */
export function OwnArchetype({ archetype }: { archetype: Archetype }): ReactNode {
  const { id, name, genre } = archetype
  const label = `edit the archetype ${displayName(archetype)}`
  return (
    <div className="row wrap ends">
      <Field label="Archetype’s name">
        <TextInput
          label="Archetype’s name"
          value={name}
          onChange={(typed) =>
            update('archetype', id, label, (draft) => void (draft.name = typed), { merge: id })
          }
        />
      </Field>
      <Field label="Names from">
        <Select
          label="Names from"
          value={genre}
          options={GENRE_OPTIONS}
          onChange={(chosen) => update('archetype', id, label, (draft) => void (draft.genre = chosen))}
        />
      </Field>
      <Button
        look="danger"
        onClick={() => commit(`remove the archetype ${displayName(archetype)}`, { remove: [id] })}
      >
        Remove this archetype
      </Button>
    </div>
  )
}
