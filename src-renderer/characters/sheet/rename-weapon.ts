import type { Character } from '@shared/campaign/character'
import { renamedWeapon } from '@shared/library/renaming'
import { formOf } from '@shared/rules/profile'
import type { Form } from '@shared/rules/sheet'
import { campaign } from '../../state/campaign'
import { editForm, type FormRef } from './edit'

/** Each keystroke goes by the sheet as it was before the first, so a name passed on the way leaves no score behind. */
let typing: { field: string; base: Character; after: Character | undefined } | null = null

export function renameWeapon(form: FormRef, index: number, name: string): void {
  const before = campaign.get('character', form.id)
  if (!before) return
  const field = `${form.erupted}/weapon/${index}/name`
  const base = typing?.field === field && typing.after === before ? typing.base : before
  const weapon = formOf(base, form.erupted).weapons[index]
  if (!weapon) return
  const rename = (draft: Form): unknown =>
    (draft.weapons[index] = renamedWeapon(base, form.erupted, weapon, name))
  editForm(form, 'weapons', rename, field)
  typing = { field, base, after: campaign.get('character', form.id) }
}
