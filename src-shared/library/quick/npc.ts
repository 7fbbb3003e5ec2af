import type { Archetype, Genre } from '../../campaign/archetype'
import type { Armoury } from '../../campaign/armoury'
import { newCharacter, type Character } from '../../campaign/character'
import { LIMITS } from '../../limits'
import { rollDie, seedGenerator, type Generator } from '../../rules/dice'
import { fuelOf } from '../../rules/kaiju'
import { allScores, findScore } from '../../rules/scores'
import { TRAITS, type Form, type Role, type Sheet, type Skill } from '../../rules/sheet'
import { newVitals } from '../../rules/vitals'
import { isStandard } from '../archetypes/standard'
import { withTags } from '../tags'
import { bodyOf } from './body'
import { LOOKS, MANNERS, SECRETS, SIDELINES, WANTS } from './colour'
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
  /** What the GM called them, where that is not the archetype's name. */
  title?: string
  /** The campaign's. It picks the names for a standard archetype. */
  genre?: Genre | null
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

/** An archetype that was saved from a quick NPC ends in the look and manner that were rolled for that one person. */
function withoutRolled(description: string): string {
  const rolled = [...Object.values(LOOKS), ...Object.values(MANNERS)]
    .flat()
    .find((each) => description.endsWith(each))
  return rolled ? withoutRolled(description.slice(0, -rolled.length).trimEnd()) : description
}

export function rollNpc(id: string, recipe: Recipe, seeds: Seeds): Character {
  const { level, role, armoury, nameless, genre, title = recipe.archetype.name } = recipe
  const archetype = genre && isStandard(recipe.archetype) ? { ...recipe.archetype, genre } : recipe.archetype
  const { sheet, tags } = archetype
  const [peak, body] = [peakOf(sheet), bodyOf(archetype)]
  const [traits, weapons, story] = [
    seedGenerator(seeds.traits),
    seedGenerator(seeds.weapons),
    seedGenerator(seeds.story),
  ]
  // The GM's own archetypes keep the arms that they were saved with.
  const standard = isStandard(archetype)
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
    name: nameless ? title : rollName(seedGenerator(seeds.name), archetype),
    role,
    skills: rollSkills(seedGenerator(seeds.skills), archetype, peak, level ?? peak),
    // A gang is found again by its archetype's name.
    tags: withTags(withTags(tags, archetype.name.toLowerCase()), title.toLowerCase()),
    description:
      `${asSentence(withoutRolled(archetype.description))} ${pick(story, LOOKS[body])} ${pick(story, MANNERS[body])}`.trim(),
    notes: `Wants: ${pick(story, WANTS[body])}.\nSecret: ${pick(story, SECRETS[body])}.`,
    vitals: newVitals(empowered ? { [fuelOf(sheet)]: 3 + rollDie(traits, 4) } : {}),
  })
}
