import { areCopies, hasSecretIdentity, isSummoned, showsAsKaiju } from '../encounter/appearance'
import { byNumber } from '../encounter/copies'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { isDisguised, isKnown, isSeen, labelOf } from '../encounter/roster'
import { UNKNOWN_KAIJU } from '../rules/erupted-as'
import { displayName } from '../rules/sheet'

export function knownAs(fighter: Fighter): string {
  const { alias, renamed, sheet, eruptedAs } = fighter
  const own = alias.trim() || renamed
  if (!showsAsKaiju(fighter)) return own || displayName(sheet)
  // A summoned kaiju's alias and name in this fight are its own. A transformed one's are its small form's.
  return (isSummoned(fighter) && own) || eruptedAs?.name.trim() || UNKNOWN_KAIJU
}

const isPlainCopy = (fighter: Fighter): boolean =>
  !isDisguised(fighter) && !fighter.renamed && !(showsAsKaiju(fighter) && hasSecretIdentity(fighter))

/** The GM's own number, so that both screens agree, closed up over the copies that the players do not know of. */
function copyNumber(fight: Fight, fighter: Fighter): number {
  const { copy } = fighter
  return (
    copy -
    fight.fighters.filter((other) => areCopies(fighter, other) && other.copy < copy && !isKnown(other)).length
  )
}

/** What the players call each fighter that they can see, by id. */
export function playerLabels(fight: Fight): Map<string, string> {
  const namesakes = new Map<string, Fighter[]>()
  for (const fighter of byNumber(fight.fighters.filter(isSeen))) {
    namesakes.set(knownAs(fighter), [...(namesakes.get(knownAs(fighter)) ?? []), fighter])
  }
  const labels = new Map<string, string>()
  for (const [name, group] of namesakes) {
    const keepNumbers = group.every((each) => isPlainCopy(each) && each.characterId === group[0]?.characterId)
    group.forEach((fighter, index) => {
      const number = keepNumbers ? copyNumber(fight, fighter) : index + 1
      labels.set(fighter.id, group.length > 1 ? `${name} ${number}` : name)
    })
  }
  return labels
}

/** By id, the players' name for each fighter where it is not the GM's. */
export function otherLabels(fight: Fight): Map<string, string> {
  const labels = playerLabels(fight)
  for (const fighter of fight.fighters)
    if (labels.get(fighter.id) === labelOf(fight, fighter)) labels.delete(fighter.id)
  return labels
}
