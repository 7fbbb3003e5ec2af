import type { Archetype } from '../../campaign/archetype'
import type { Armoury } from '../../campaign/armoury'
import { newCharacter, type Character } from '../../campaign/character'
import { LIMITS } from '../../limits'
import { rollDie, seedGenerator, type Generator } from '../../rules/dice'
import { fuelOf } from '../../rules/kaiju'
import { allScores, findScore } from '../../rules/scores'
import { TRAITS, type Form, type Role, type Sheet, type Skill } from '../../rules/sheet'
import { newVitals } from '../../rules/vitals'
import { STANDARD_ARCHETYPES } from '../archetypes/standard'
import { withTags } from '../tags'
import { bodyOf } from './body'
import { LOOKS, SIDELINES, WANTS } from './colour'
import { rollWeapons, stockedArmor } from './kit'
import { rollName } from './names'
import { pick } from './pick'
import { isHull, peakOf, scaled } from './scale'

export const PARTS = ['name', 'traits', 'skills', 'weapons', 'story'] as const
export type Part = (typeof PARTS)[number]

/** Each part has a seed of its own, so that rerolling one leaves the others as they are. */
export type Seeds = Record<Part, number>

export interface Recipe {
  archetype: Archetype
  /** Null keeps the archetype's own. */
  level: number | null
  role: Role
  armoury: Armoury
  /** Named after the archetype, as suits an extra who will fight in numbered copies. */
  nameless?: boolean
}

function rollTraits(
  generator: Generator,
  sheet: Sheet,
  { traits }: Form,
  peak: number,
  level: number,
): Form['traits'] {
  const rolled = TRAITS.map((trait) => [
    trait,
    isHull(sheet, trait) ? traits[trait] : scaled(generator, traits[trait], peak, level),
  ])
  return Object.fromEntries(rolled) as Form['traits']
}

function rollSkills(generator: Generator, archetype: Archetype, peak: number, level: number): Skill[] {
  const { sheet, genre } = archetype
  const skills = sheet.skills.map((skill) => ({ name: skill.name, ...scaled(generator, skill, peak, level) }))
  const name = pick(generator, SIDELINES[genre])
  const hasRoom = skills.length < LIMITS.listLength && !findScore(allScores(sheet), name)
  if (bodyOf(archetype) !== 'person' || !hasRoom) return skills
  return [...skills, { name, score: Math.min(level, 6 + rollDie(generator, 4)), specialties: [] }]
}

const asSentence = (text: string): string => text.trimEnd().replace(/[\p{L}\p{N}]$/u, '$&.')

/** An archetype that was saved from a quick NPC ends in the look that was rolled for that one person. */
function withoutLook(description: string): string {
  const look = Object.values(LOOKS)
    .flat()
    .find((each) => description.endsWith(each))
  return look ? description.slice(0, -look.length) : description
}

export function rollNpc(
  id: string,
  { archetype, level, role, armoury, nameless }: Recipe,
  seeds: Seeds,
): Character {
  const { sheet, tags } = archetype
  const [peak, body] = [peakOf(sheet), bodyOf(archetype)]
  const [traits, weapons, story] = [
    seedGenerator(seeds.traits),
    seedGenerator(seeds.weapons),
    seedGenerator(seeds.story),
  ]
  // The GM's own archetypes keep the gear that they were saved with.
  const standard = STANDARD_ARCHETYPES.includes(archetype)
  const rollForm = (form: Form): Form => ({
    traits: rollTraits(traits, sheet, form, peak, level ?? peak),
    weapons: standard ? rollWeapons(weapons, sheet, form.weapons, armoury) : form.weapons,
    armor: standard ? stockedArmor(form.armor, armoury) : form.armor,
  })
  const empowered = sheet.nature === 'kaiju' || sheet.nature === 'celestial'
  return newCharacter(id, {
    ...sheet,
    ...rollForm(sheet),
    erupted: sheet.erupted && rollForm(sheet.erupted),
    name: nameless ? archetype.name : rollName(seedGenerator(seeds.name), archetype),
    role,
    skills: rollSkills(seedGenerator(seeds.skills), archetype, peak, level ?? peak),
    // A gang is found again by its archetype's name.
    tags: withTags(tags, archetype.name.toLowerCase()),
    description: `${asSentence(withoutLook(archetype.description))} ${pick(story, LOOKS[body])}`.trim(),
    notes: pick(story, WANTS[body]),
    vitals: newVitals(empowered ? { [fuelOf(sheet)]: 3 + rollDie(traits, 4) } : {}),
  })
}
