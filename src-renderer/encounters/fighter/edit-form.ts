import type { Fighter } from '@shared/encounter/fighter'
import type { Form, Sheet, Weapon } from '@shared/rules/sheet'
import { produce } from 'immer'

/** The fighter's sheet after an edit to the form that they are in now. */
export function editForm({ sheet, vitals }: Fighter, edit: (form: Form, sheet: Sheet) => void): Sheet {
  return produce(sheet, (draft) => void edit((vitals.eruption && draft.erupted) || draft, draft))
}

/** An erupted form with no weapons borrows the small form's, so a borrowed one is taken from both. */
export function carrying(fighter: Fighter, weapons: Weapon[]): Sheet {
  return editForm(fighter, (form, sheet) => {
    const losesBorrowed = form.weapons.length === 0 && weapons.length < sheet.weapons.length
    ;(losesBorrowed ? sheet : form).weapons = weapons
  })
}
