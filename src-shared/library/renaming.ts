import { formOf } from '../rules/profile'
import { allScores, findScore, pathName, sameName, type NamedScore } from '../rules/scores'
import type { Sheet, Weapon } from '../rules/sheet'

export interface Renaming {
  /** The sheet as it was with the old name. */
  before: Sheet
  score: NamedScore
  inErupted: boolean
  name: string
}

function scoreUsed(sheet: Sheet, erupted: boolean, weapon: Weapon): string | undefined {
  const scores = allScores({ traits: formOf(sheet, erupted).traits, skills: sheet.skills })
  const used = findScore(scores, weapon.using ?? weapon.name)
  return used && pathName(used.path)
}

function weaponsOf(erupted: boolean, { before, score, inErupted, name }: Renaming): Weapon[] {
  // Both forms share the skills.
  const renamedHere = (score.scale === 'skill' || erupted === inErupted) && name.trim() !== ''
  return formOf(before, erupted).weapons.map((weapon) => {
    const follows =
      renamedHere &&
      scoreUsed(before, erupted, weapon) === pathName(score.path) &&
      !sameName(weapon.using ?? weapon.name, name)
    return follows ? { ...weapon, using: name } : weapon
  })
}

/** Edits a sheet in which a score has just been renamed, so that the weapons that attacked with it still do. */
export function keepWeapons(sheet: Sheet, renaming: Renaming): void {
  sheet.weapons = weaponsOf(false, renaming)
  if (!sheet.erupted) return
  const own = weaponsOf(true, renaming)
  const scoresOf = (weapons: Weapon[]): string =>
    JSON.stringify(weapons.map((weapon) => scoreUsed(sheet, true, weapon)))
  // Borrowed weapons become the erupted form's own only if one list can no longer serve both forms.
  const borrows = renaming.before.erupted?.weapons.length === 0 && scoresOf(own) === scoresOf(sheet.weapons)
  sheet.erupted.weapons = borrows ? [] : own
}
