import { allScores, findScore, pathName, sameName, type NamedScore } from '../rules/scores'
import type { Sheet, Weapon } from '../rules/sheet'

/** One form's own weapons once a score has a new name: those that attacked with it still do. */
export function weaponsAfterRenaming(
  sheet: Sheet,
  erupted: boolean,
  score: NamedScore,
  name: string,
): Weapon[] {
  const { traits, weapons } = (erupted && sheet.erupted) || sheet
  const scores = allScores({ traits, skills: sheet.skills })
  return weapons.map((weapon) => {
    const wanted = weapon.using ?? weapon.name
    const used = findScore(scores, wanted)
    const follows =
      used && pathName(used.path) === pathName(score.path) && name.trim() && !sameName(wanted, name)
    return follows ? { ...weapon, using: name } : weapon
  })
}
