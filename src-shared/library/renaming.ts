import { attackScore } from '../rules/attack-score'
import { formOf } from '../rules/profile'
import { allScores, findScore, pathName, type NamedScore } from '../rules/scores'
import type { Sheet, Weapon } from '../rules/sheet'

export interface Renaming {
  /** The sheet as it was with the old name. */
  before: Sheet
  score: NamedScore
  inErupted: boolean
  name: string
}

const scoresOf = (sheet: Sheet, erupted: boolean): NamedScore[] =>
  allScores({ traits: formOf(sheet, erupted).traits, skills: sheet.skills })

function scoreUsed(sheet: Sheet, erupted: boolean, weapon: Weapon): string | undefined {
  const used = attackScore(scoresOf(sheet, erupted), weapon)
  return used && pathName(used.path)
}

function weaponsOf(erupted: boolean, { before, score, inErupted, name }: Renaming): Weapon[] {
  // Both forms share the skills.
  const renamedHere = (score.scale === 'skill' || erupted === inErupted) && name.trim() !== ''
  return formOf(before, erupted).weapons.map((weapon) => {
    const follows =
      renamedHere &&
      scoreUsed(before, erupted, weapon) === pathName(score.path) &&
      !attackScore([{ ...score, name }], weapon)
    return follows ? { ...weapon, using: name } : weapon
  })
}

/** Edits a sheet in which a score has just been renamed, so that the weapons that attacked with it still do. */
export function keepWeapons(sheet: Sheet, renaming: Renaming): void {
  sheet.weapons = weaponsOf(false, renaming)
  if (!sheet.erupted) return
  const own = weaponsOf(true, renaming)
  const usedBy = (weapons: Weapon[]): string =>
    JSON.stringify(weapons.map((weapon) => scoreUsed(sheet, true, weapon)))
  // Borrowed weapons become the erupted form's own only if one list can no longer serve both forms.
  const borrows = renaming.before.erupted?.weapons.length === 0 && usedBy(own) === usedBy(sheet.weapons)
  sheet.erupted.weapons = borrows ? [] : own
}

/** A renamed weapon keeps the score that it had by its old name, unless the new name finds one. */
export function renamedWeapon(sheet: Sheet, inErupted: boolean, weapon: Weapon, name: string): Weapon {
  const wielders = !inErupted && sheet.erupted?.weapons.length === 0 ? [false, true] : [inErupted]
  const scores = wielders.flatMap((erupted) => scoresOf(sheet, erupted))
  const had = attackScore(scores, weapon)
  const lost = !findScore(scores, name) && had !== attackScore(scores, { ...weapon, name }) && had
  return { ...weapon, name, using: weapon.using ?? (lost ? lost.name : null) }
}
