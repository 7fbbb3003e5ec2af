import type { Fighter } from '@shared/encounter/fighter'
import type { Form, Sheet } from '@shared/rules/sheet'
import { produce } from 'immer'

/** The fighter's sheet after an edit to the form that they are in now. */
export function editForm({ sheet, vitals }: Fighter, edit: (form: Form, sheet: Sheet) => void): Sheet {
  return produce(sheet, (draft) => void edit((vitals.eruption && draft.erupted) || draft, draft))
}
