import type { Character } from '@shared/campaign/character'
import { keepWeapons } from '@shared/library/renaming'
import type { NamedScore } from '@shared/rules/scores'
import type { Form } from '@shared/rules/sheet'
import { campaign } from '../../state/campaign'
import { editForm, type FormRef } from './edit'

/** Each keystroke goes by the sheet as it was before the first, so a name passed on the way takes no weapon along. */
let typing: { field: string; base: Character; score: NamedScore; after: Character | undefined } | null = null

/** `place` tells the score from the form's others, and `locate` finds it in a draft. */
export function renameScore(
  form: FormRef,
  entry: NamedScore,
  name: string,
  place: string,
  locate: (form: Form, character: Character) => { name: string } | undefined,
): void {
  const before = campaign.get('character', form.id)
  if (!before) return
  const field = `${form.erupted}/${place}/name`
  const { base, score } =
    typing?.field === field && typing.after === before ? typing : { base: before, score: entry }
  const rename = (draft: Form, whole: Character): void => {
    Object.assign(locate(draft, whole) ?? {}, { name })
    keepWeapons(whole, { before: base, score, inErupted: form.erupted, name })
  }
  editForm(form, score.path.length === 1 ? 'skills' : 'specialties', rename, field)
  typing = { field, base, score, after: campaign.get('character', form.id) }
}
