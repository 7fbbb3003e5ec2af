import { pathName } from '../rules/scores'
import { TRAITS, type Form, type Rated, type Skill, type Specialty } from '../rules/sheet'
import { writeLiteral, writeName, writeOffset } from './names'

/** A score below 0 would read as an offset, so it is written as one. */
const figure = (score: number, offset: number): string => (score < 0 ? writeOffset(offset) : `${score}`)

/** ` (Reaction 13, Swords 16 (Rapiers 18))`, or nothing. */
function inParentheses(specialties: Specialty[], parentScore: number): string {
  const written = specialties.map(({ name, offset, specialties: narrower }) => {
    const score = parentScore + offset
    return `${writeName(name)} ${figure(score, offset)}${inParentheses(narrower, score)}`
  })
  return written.length > 0 ? ` (${written.join(', ')})` : ''
}

export const writeRated = ({ score, specialties }: Rated): string => score + inParentheses(specialties, score)

export function writeSkills(skills: Skill[]): string {
  const write = ({ name, score, specialties }: Skill): string =>
    `${writeName(name)} ${writeLiteral(score)}${inParentheses(specialties, score)}`
  return skills.map(write).join(', ')
}

/** `Prowess(Swords) 16; Prowess(Swords(Rapiers)) 18` */
export function writeSpecialtyPaths(traits: Form['traits']): string {
  const below = (path: string[], parentScore: number, specialties: Specialty[]): string[] =>
    specialties.flatMap(({ name, offset, specialties: narrower }) => {
      const [here, score] = [[...path, writeName(name)], parentScore + offset]
      return [`${pathName(here)} ${figure(score, offset)}`, ...below(here, score, narrower)]
    })
  return TRAITS.flatMap((trait) => below([trait], traits[trait].score, traits[trait].specialties)).join('; ')
}
