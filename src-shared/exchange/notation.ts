/** The one-line notations of a stat block, for typing on a sheet. */
import type { Armoury } from '../campaign/armoury'
import {
  sheetSchema,
  weaponSchema,
  type Rating,
  type Skill,
  type Specialty,
  type Weapon,
} from '../rules/sheet'
import { checked } from './checked'
import { attempt, cite, Misread, type Reading, type Warn } from './misread'
import { ratingAt } from './notation/ratings'
import { readScoreEntries } from './notation/score-entries'
import { graft, graftSkills, newNode, pathOf, skillsOf, specialtiesOf } from './notation/score-tree'
import { tokenise } from './notation/tokens'
import { readWeapons } from './notation/weapons'

export type { Reading } from './misread'
export { writeRating } from './notation/ratings'
export { writeWeapon } from './notation/weapons'

/** The sheet shows at once how a line was read, so only text that would be lost is a problem. */
const unheard: Warn = (message, leftOver) => {
  if (leftOver !== undefined) throw new Misread(message)
}

/** `14`, `STR+5` or `+5`; null for anything else. */
export function readRating(text: string): Rating | null {
  const reading = attempt(() => {
    const tokens = tokenise(text)
    const found = ratingAt(tokens, 0)
    return found?.end === tokens.length ? found.rating : null
  })
  return 'value' in reading ? reading.value : null
}

/** `Pistol 14/15 point-impact ranged using Pistols`, or a name from the armoury. */
export function readWeapon(text: string, armoury: Armoury): Reading<Weapon> {
  return attempt(() => {
    const [first, second] = readWeapons(text, armoury, unheard)
    if (!first || second) throw new Misread('Type one weapon, such as Sword STR+5.')
    if (first.rated) return checked(weaponSchema, first.weapon)
    throw new Misread(
      `${cite(first.weapon.name)} is not in the armoury. Add a rating, such as STR+2 or 12/13.`,
    )
  })
}

/** `Riding 13, Firearms 10 (Pistols 12)` */
export function readScoreList(text: string): Reading<Skill[]> {
  return attempt(() => {
    const skills = newNode('', unheard)
    graftSkills(skills, readScoreEntries(text), unheard)
    return checked(sheetSchema.shape.skills, skillsOf(skills))
  })
}

/** `Swords 16 (Rapiers +2), Reaction -2` */
export function readSpecialties(text: string, parentScore: number): Reading<Specialty[]> {
  return attempt(() => {
    const parent = newNode('', unheard)
    for (const entry of readScoreEntries(text)) graft(parent, pathOf(entry), entry, unheard)
    return checked(sheetSchema.shape.skills.element.shape.specialties, specialtiesOf(parent, parentScore))
  })
}
