import { LIMITS } from '@shared/limits'
import { withTypedScores, type TypedAs } from '@shared/notation/typed-scores'
import { formOf } from '@shared/rules/profile'
import type { NamedScore } from '@shared/rules/scores'
import { TRAITS, type Form, type Skill, type Trait } from '@shared/rules/sheet'
import { Fragment, memo, type ReactNode } from 'react'
import { campaign } from '../../state/campaign'
import { AddField } from '../../ui/AddField'
import { useFieldsKey } from '../../ui/fields-key'
import type { MenuEntry } from '../../ui/Menu'
import { Part } from '../../ui/Part'
import { editForm, editSheet, type FormRef } from './edit'
import { renameScore } from './rename'
import { ScoreRow } from './ScoreRow'
import { narrowing, SpecialtyRows } from './SpecialtyRows'

function addTyped(form: FormRef, text: string, as: TypedAs): string | null {
  const character = campaign.get('character', form.id)
  if (!character) return null
  const reading = withTypedScores(
    { traits: formOf(character, form.erupted).traits, skills: character.skills },
    text,
    as,
    form.erupted,
  )
  if ('problem' in reading) return reading.problem
  editForm(form, as === 'skill' ? 'skills' : 'specialties', (draft, whole) => {
    draft.traits = reading.value.traits
    whole.skills = reading.value.skills
  })
  return null
}

/** A moved specialty keeps its score, not its offset. */
function moves(form: FormRef, traits: Form['traits'], from: Trait, index: number): MenuEntry[] {
  return TRAITS.filter((trait) => trait !== from).map((to) => {
    const offset = (traits[from].specialties[index]?.offset ?? 0) + traits[from].score - traits[to].score
    return {
      text: `Move to ${to}`,
      disabled: Math.abs(offset) > LIMITS.score || traits[to].specialties.length >= LIMITS.listLength,
      run: () =>
        editForm(form, 'specialties', (draft) => {
          const [moved] = draft.traits[from].specialties.splice(index, 1)
          if (moved) draft.traits[to].specialties.push({ ...moved, offset })
        }),
    }
  })
}

export const Specialties = memo(function Specialties({
  traits,
  ...form
}: FormRef & Pick<Form, 'traits'>): ReactNode {
  const fieldsKey = useFieldsKey()
  return (
    <Part title="Specialties">
      {TRAITS.map((trait) => (
        <SpecialtyRows
          key={trait}
          form={form}
          parent={{ name: trait, score: traits[trait].score, path: [trait], scale: 'trait' }}
          specialties={traits[trait].specialties}
          locate={(draft) => draft.traits[trait].specialties}
          extraMenu={(index) => moves(form, traits, trait, index)}
        />
      ))}
      <AddField
        key={fieldsKey}
        owner={form.id}
        label={form.erupted ? 'Add an erupted specialty' : 'Add a specialty'}
        placeholder="Add: Swords +2, Awareness(Lies) 15"
        onAdd={(text) => addTyped(form, text, 'specialty')}
      />
    </Part>
  )
})

export const Skills = memo(function Skills({ id, skills }: { id: string; skills: Skill[] }): ReactNode {
  const fieldsKey = useFieldsKey()
  const form = { id, erupted: false }
  return (
    <Part title="Skills">
      {skills.map(({ name, score, specialties }, index) => {
        const entry: NamedScore = { name, score, path: [name], scale: 'skill' }
        const set = (fields: Partial<Skill>): void => {
          const field = ['skill', index, ...Object.keys(fields)].join('/')
          editSheet(id, 'skills', (draft) => Object.assign(draft.skills[index] ?? {}, fields), field)
        }
        const remove = (): void => editSheet(id, 'skills', (draft) => draft.skills.splice(index, 1))
        return (
          <Fragment key={index}>
            <ScoreRow
              form={form}
              entry={entry}
              depth={0}
              menu={() => [
                narrowing(entry, specialties, (list) => set({ specialties: list })),
                { text: 'Remove', danger: true, run: remove },
              ]}
              onRename={(typed) =>
                renameScore(form, entry, typed, `skill/${index}`, (_, whole) => whole.skills[index])
              }
              onScore={(value) => set({ score: value })}
            />
            <SpecialtyRows
              form={form}
              parent={entry}
              specialties={specialties}
              locate={(_, whole) => whole.skills[index]?.specialties}
            />
          </Fragment>
        )
      })}
      <AddField
        key={fieldsKey}
        owner={id}
        label="Add a skill"
        placeholder="Add: Riding 13, Firearms 10 (Pistols 12)"
        onAdd={(text) => addTyped(form, text, 'skill')}
      />
    </Part>
  )
})
