import { z } from 'zod'
import { countSchema, LIMITS, listOf, nameSchema, scoreSchema } from '../limits'

export const TRAITS = ['Prowess', 'Strength', 'Athletics', 'Awareness', 'Willpower', 'Rogue'] as const
export type Trait = (typeof TRAITS)[number]
export const AVERAGE_SCORE = 10

/** A specialty is stored as an offset, so that it follows its parent. */
export interface Specialty {
  name: string
  offset: number
  specialties: Specialty[]
}

function specialtiesSchema(depth: number): z.ZodType<Specialty[]> {
  if (depth === 0) {
    return z.array(z.never(`Specialties nest at most ${LIMITS.specialtyDepth} deep`))
  }
  // Spelt out level by level: zod would take a getter for a cycle, and keep track of every object in every record.
  return listOf(
    z.object({ name: nameSchema, offset: scoreSchema, specialties: specialtiesSchema(depth - 1) }),
  )
}

const ratedSchema = z.object({ score: scoreSchema, specialties: specialtiesSchema(LIMITS.specialtyDepth) })
export type Rated = z.infer<typeof ratedSchema>

const skillSchema = z.object({ name: nameSchema, ...ratedSchema.shape })
export type Skill = z.infer<typeof skillSchema>

/** A Stun or Wound rating: a fixed number, or Strength(Damage) plus one. */
const ratingSchema = z.object({ base: z.enum(['fixed', 'strength']), value: scoreSchema })
export type Rating = z.infer<typeof ratingSchema>

export const RELOADS = ['magazine', 'break', 'clip', 'hand', 'muzzle'] as const
export type Reload = (typeof RELOADS)[number]

export const weaponSchema = z.object({
  name: nameSchema,
  stun: ratingSchema,
  wound: ratingSchema,
  /** The score it attacks with; null leaves the choice to `attackScore`. */
  using: nameSchema.nullable(),
  pointImpact: z.boolean(),
  ranged: z.boolean(),
  long: z.boolean(),
  epic: z.boolean(),
  auto: z.boolean(),
  /** Null where ammunition is not counted. */
  shots: countSchema.min(1).nullable(),
  reload: z.enum(RELOADS).nullable(),
})
export type Weapon = z.infer<typeof weaponSchema>

export const armorSchema = z.object({ body: scoreSchema, head: scoreSchema })
export type Armor = z.infer<typeof armorSchema>

/** What changes when a kaiju erupts. An erupted form with no weapons of its own uses the small form's. */
const formSchema = z.object({
  traits: z.record(z.enum(TRAITS), ratedSchema),
  weapons: listOf(weaponSchema),
  armor: armorSchema,
})
export type Form = z.infer<typeof formSchema>

const powerEffectSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('attack'),
    at: z.enum(['target', 'zone']),
    stun: countSchema,
    wound: countSchema,
  }),
  z.object({
    type: z.literal('condition'),
    at: z.enum(['target', 'zone', 'self']),
    name: nameSchema,
    modifier: scoreSchema,
    /** Null lasts until the GM lifts it. */
    rounds: countSchema.min(1).nullable(),
  }),
])
export type PowerEffect = z.infer<typeof powerEffectSchema>
export type ConditionEffect = Extract<PowerEffect, { type: 'condition' }>

const powerSchema = z.object({
  name: nameSchema,
  cost: countSchema,
  text: z.string().max(5000),
  /** With none, the GM rules on what it does. */
  effect: powerEffectSchema.optional(),
})
export type Power = z.infer<typeof powerSchema>

export const ROLES = ['player', 'named', 'extra'] as const
export type Role = (typeof ROLES)[number]
export const ROLE_NAMES: Record<Role, string> = {
  player: 'Player character',
  named: 'Named NPC',
  extra: 'Extra',
}

export const NATURES = ['human', 'kaiju', 'celestial', 'vehicle'] as const
export type Nature = (typeof NATURES)[number]

export const MANIFESTATIONS = ['transformed', 'summoned', 'possessing', 'permanent'] as const
export type Manifestation = (typeof MANIFESTATIONS)[number]

/** All that the rules need to know of someone, and that a fight does not change. */
export const sheetSchema = z.object({
  name: nameSchema,
  role: z.enum(ROLES),
  ...formSchema.shape,
  skills: listOf(skillSchema),
  speed: countSchema,
  initiativeFrom: z.enum(['reaction', 'awareness']),
  nature: z.enum(NATURES),
  manifestation: z.enum(MANIFESTATIONS),
  powers: listOf(powerSchema),
  erupted: formSchema.nullable(),
})
export type Sheet = z.infer<typeof sheetSchema>

export function newSheet(fields: Partial<Sheet> = {}): Sheet {
  const traits = Object.fromEntries(TRAITS.map((trait) => [trait, { score: AVERAGE_SCORE, specialties: [] }]))
  return {
    name: '',
    role: 'named',
    traits: traits as Record<Trait, Rated> & typeof traits,
    weapons: [],
    armor: { body: 0, head: 0 },
    skills: [],
    speed: 0,
    initiativeFrom: 'reaction',
    nature: 'human',
    manifestation: 'transformed',
    powers: [],
    erupted: null,
    ...fields,
  }
}

export function newWeapon(fields: Partial<Weapon> = {}): Weapon {
  return {
    name: '',
    stun: { base: 'strength', value: 0 },
    wound: { base: 'strength', value: 0 },
    using: null,
    pointImpact: false,
    ranged: false,
    long: false,
    epic: false,
    auto: false,
    shots: null,
    reload: null,
    ...fields,
  }
}

/** The sheet alone, out of anything that holds one. */
export function sheetOf(source: Sheet): Sheet {
  const keys = Object.keys(sheetSchema.shape) as (keyof Sheet)[]
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Sheet
}

export function displayName(named: { name: string }): string {
  return named.name.trim() || 'Unnamed'
}
