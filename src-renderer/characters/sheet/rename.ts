import type { Character } from '@shared/campaign/character'
import { keepWeapons, renamedWeapon } from '@shared/library/renaming'
import { formOf } from '@shared/rules/profile'
import type { NamedScore } from '@shared/rules/scores'
import type { Form } from '@shared/rules/sheet'
import { campaign } from '../../state/campaign'
import { editForm, type FormRef } from './edit'

/** The sheet before the first keystroke in a name, and the score whose name it is, if any. */
interface Start {
  base: Character
  score?: NamedScore
}

let typing: { field: string; start: Start; after: Character | undefined } | null = null

/** Each keystroke goes by the start, so a name passed on the way ties no weapon to a score, and frees none. */
function typeName(
  form: FormRef,
  { what, place, score }: { what: string; place: string; score?: NamedScore },
  edit: (draft: Form, whole: Character, start: Start) => void,
): void {
  const before = campaign.get('character', form.id)
  if (!before) return
  const field = `${form.erupted}/${place}/name`
  const start = typing?.field === field && typing.after === before ? typing.start : { base: before, score }
  editForm(form, what, (draft, whole) => edit(draft, whole, start), field)
  typing = { field, start, after: campaign.get('character', form.id) }
}

/** `place` tells the score from the form's others, and `locate` finds it in a draft. */
export function renameScore(
  form: FormRef,
  entry: NamedScore,
  name: string,
  place: string,
  locate: (form: Form, character: Character) => { name: string } | undefined,
): void {
  const what = entry.path.length === 1 ? 'skills' : 'specialties'
  typeName(form, { what, place, score: entry }, (draft, whole, { base, score = entry }) => {
    Object.assign(locate(draft, whole) ?? {}, { name })
    keepWeapons(whole, { before: base, score, inErupted: form.erupted, name })
  })
}

export function renameWeapon(form: FormRef, index: number, name: string): void {
  typeName(form, { what: 'weapons', place: `weapon/${index}` }, (draft, _, { base }) => {
    const weapon = formOf(base, form.erupted).weapons[index]
    if (weapon) draft.weapons[index] = renamedWeapon(base, form.erupted, weapon, name)
  })
}
