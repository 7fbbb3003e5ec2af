import type { Character } from '@shared/campaign/character'
import { LIMITS } from '@shared/limits'
import { signed } from '@shared/rules/modifiers'
import type { NamedScore } from '@shared/rules/scores'
import type { Form, Specialty } from '@shared/rules/sheet'
import { Fragment, type ReactNode } from 'react'
import type { MenuEntry } from '../../ui/Menu'
import { editForm, type FormRef } from './edit'
import { renameScore } from './rename'
import { ScoreRow } from './ScoreRow'

interface SpecialtyRowsProps {
  form: FormRef
  parent: NamedScore
  specialties: Specialty[]
  /** Finds this same list in a draft. */
  locate: (form: Form, character: Character) => Specialty[] | undefined
  extraMenu?: (index: number) => MenuEntry[]
}

/** The menu entry that adds an unnamed specialty below a score. */
export function narrowing(
  { path }: NamedScore,
  specialties: Specialty[],
  save: (list: Specialty[]) => void,
): MenuEntry {
  return {
    text: 'Add a specialty below it',
    disabled: path.length > LIMITS.specialtyDepth || specialties.length >= LIMITS.listLength,
    run: () => save([...specialties, { name: '', offset: 1, specialties: [] }]),
  }
}

export function SpecialtyRows({
  form,
  parent,
  specialties,
  locate,
  extraMenu,
}: SpecialtyRowsProps): ReactNode {
  const underTrait = parent.scale === 'trait'
  const depth = parent.path.length - (underTrait ? 1 : 0)
  const range = { min: parent.score - LIMITS.score, max: parent.score + LIMITS.score }
  return specialties.map(({ name, offset, specialties: narrower }, index) => {
    const entry = { name, score: parent.score + offset, path: [...parent.path, name], scale: parent.scale }
    const set = (fields: Partial<Specialty>): void => {
      const field = [...parent.path, index, ...Object.keys(fields)].join('/')
      editForm(
        form,
        'specialties',
        (...draft) => Object.assign(locate(...draft)?.[index] ?? {}, fields),
        field,
      )
    }
    const remove = (): void => editForm(form, 'specialties', (...draft) => locate(...draft)?.splice(index, 1))
    return (
      <Fragment key={index}>
        <ScoreRow
          form={form}
          entry={entry}
          depth={depth}
          note={`${depth === 0 ? parent.name.slice(0, 3).toUpperCase() : ''} ${signed(offset)}`}
          range={range}
          menu={() => [
            narrowing(entry, narrower, (list) => set({ specialties: list })),
            ...(extraMenu?.(index) ?? []),
            { text: 'Remove', danger: true, run: remove },
          ]}
          onRename={(typed) =>
            renameScore(
              form,
              entry,
              typed,
              [...parent.path, index].join('/'),
              (...draft) => locate(...draft)?.[index],
            )
          }
          onScore={(score) => set({ offset: score - parent.score })}
        />
        <SpecialtyRows
          form={form}
          parent={entry}
          specialties={narrower}
          locate={(...draft) => locate(...draft)?.[index]?.specialties}
        />
      </Fragment>
    )
  })
}
