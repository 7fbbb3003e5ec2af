import type { Overruling } from '@shared/encounter/commands'
import type { Fighter } from '@shared/encounter/fighter'
import type { HouseRules } from '@shared/rules/house-rules'
import { currentProfile, isInEruptedForm } from '@shared/rules/kaiju'
import { formOf } from '@shared/rules/profile'
import type { Form, Sheet, Weapon } from '@shared/rules/sheet'
import { produce } from 'immer'

/** The fighter's sheet after an edit to the form that they are in now. */
export function editForm(fighter: Fighter, edit: (form: Form, sheet: Sheet) => void): Sheet {
  return produce(
    fighter.sheet,
    (draft) => void edit((isInEruptedForm(fighter) && draft.erupted) || draft, draft),
  )
}

/** An erupted form with no weapons borrows the small form's, so a borrowed one is taken from both. */
export function carrying(fighter: Fighter, weapons: Weapon[]): Sheet {
  return editForm(fighter, (form, sheet) => {
    const losesBorrowed = form.weapons.length === 0 && weapons.length < sheet.weapons.length
    ;(losesBorrowed ? sheet : form).weapons = weapons
  })
}

/** Twins are told apart by their place, so those after a weapon that goes take their shots and sheaths with them. */
export function withoutWeapon(fighter: Fighter, index: number, rules: HouseRules): Overruling {
  const { weapons } = formOf(fighter.sheet, isInEruptedForm(fighter))
  const sheet = carrying(fighter, weapons.toSpliced(index, 1))
  const [had = [], has = []] = [fighter.sheet, sheet].map((each) =>
    currentProfile({ ...fighter, sheet: each }, rules).arms.map(({ key }) => key),
  )
  const keysNow = (key: string): string[] => {
    const place = had.indexOf(key)
    return place < index ? [key] : place === index ? [] : has.slice(place - 1, place)
  }
  const fired = fighter.fired.flatMap(({ weapon, shots }) =>
    keysNow(weapon).map((key) => ({ weapon: key, shots })),
  )
  return { sheet, fired, stowed: fighter.stowed.flatMap(keysNow) }
}
