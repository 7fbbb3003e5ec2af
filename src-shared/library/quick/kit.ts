import type { Armoury } from '../../campaign/armoury'
import { STANDARD_ARMOURY } from '../../campaign/standard-armoury'
import type { Generator } from '../../rules/dice'
import { allScores, findScore, sameName } from '../../rules/scores'
import type { Armor, Sheet, Weapon } from '../../rules/sheet'
import { pick } from './pick'

/** Weapons that the same sort of person might carry instead of each other. */
const ALTERNATIVES: readonly (readonly string[])[] = [
  ['Sword', 'Axe', 'Mace'],
  ['Spear', 'Halberd'],
  ['Bow', 'Crossbow', 'Sling'],
  ['Club', 'Staff'],
  ['Carbine', 'Rifle', 'Shotgun'],
  ['Crowbar', 'Brass Knuckles', 'Hatchet'],
  ['Assault Rifle', 'Submachine Gun'],
  ['Giant Claw', 'Giant Jaws', 'Giant Tail'],
]

/** A standard archetype's weapons, or others like them, with the figures of the campaign's own armoury. */
export function rollWeapons(
  generator: Generator,
  sheet: Sheet,
  weapons: Weapon[],
  armoury: Armoury,
): Weapon[] {
  const scores = allScores(sheet)
  const taken = new Set(weapons.map(({ name }) => name))
  return weapons.map((weapon) => {
    const trainedInIt = findScore(scores, weapon.name) !== undefined
    const others = trainedInIt ? [] : (ALTERNATIVES.find((group) => group.includes(weapon.name)) ?? [])
    const stock = armoury.weapons.filter(
      ({ name }) => sameName(name, weapon.name) || (others.includes(name) && !taken.has(name)),
    )
    const chosen = stock.length > 0 ? pick(generator, stock) : weapon
    taken.add(chosen.name)
    return { ...chosen, using: weapon.using ?? chosen.using }
  })
}

/** A standard archetype's armor, with the figures that the campaign's armoury gives it. */
export function stockedArmor(armor: Armor, armoury: Armoury): Armor {
  const standard = STANDARD_ARMOURY.armors.find(
    ({ body, head }) => body === armor.body && head === armor.head,
  )
  const { body, head } = armoury.armors.find(({ name }) => standard && sameName(name, standard.name)) ?? armor
  return { body, head }
}
