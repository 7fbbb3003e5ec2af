import { traitNamed } from '../../notation/names'
import { TRAITS } from '../../rules/sheet'
import type { Field } from './field'
import { ERUPTED, SMALL } from './form-fields'
import { GEAR } from './gear-field'
import { KAIJU_FIELDS } from './kaiju-fields'
import {
  CELESTIAL,
  HIDDEN,
  INITIATIVE,
  KARMA,
  KNOWN_AS,
  MANIFESTATION,
  NATURE,
  PLAYER,
  POWERS,
  PRIMAL,
  ROLE,
  SKILLS,
  SPEED,
  TAGS,
} from './sheet-fields'

/** Free text, which is kept as it is. */
export type Prose = 'notes' | 'description'
export type Meaning = Field | Prose | 'name'

/** What only some characters have, in the order in which it is written. */
export const RARER_FIELDS = [
  INITIATIVE,
  NATURE,
  MANIFESTATION,
  POWERS,
  PRIMAL,
  CELESTIAL,
  KARMA,
  HIDDEN,
  KNOWN_AS,
  PLAYER,
  GEAR,
  ...KAIJU_FIELDS,
]

/** Lower case, without spaces or punctuation: `Hit_Points:` is `hitpoints`. */
const keyOf = (label: string): string =>
  label
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

const MEANINGS = new Map<string, Meaning>()
for (const form of [SMALL, ERUPTED]) {
  const traits = TRAITS.map((trait) => form.traits[trait])
  const fields = [...traits, form.specialties, form.weapons, form.armor, ...form.armorParts]
  for (const field of form === SMALL ? [...fields, SKILLS, SPEED, TAGS, ROLE, ...RARER_FIELDS] : fields) {
    for (const label of [field.label, ...field.aliases]) MEANINGS.set(keyOf(label), field)
  }
}
for (const key of ['name', 'names', 'character', 'charactername', 'npc', 'npcname', 'fullname'])
  MEANINGS.set(key, 'name')
for (const key of ['notes', 'note', 'gmnotes', 'gmsnotes', 'gmnote']) MEANINGS.set(key, 'notes')
for (const key of ['description', 'desc', 'publicdescription']) MEANINGS.set(key, 'description')

const LONGEST_LABEL = 40

/** What a line's label or a column's heading stands for. */
export function meaningOf(label: string): Meaning | undefined {
  if (label.length > LONGEST_LABEL) return undefined
  const key = keyOf(label)
  const trait = traitNamed(key.replace(/^erupted|score$/g, ''))
  return trait ? (key.startsWith('erupted') ? ERUPTED : SMALL).traits[trait] : MEANINGS.get(key)
}

const TRAIT_FIELDS = new Set<Meaning | undefined>(
  [SMALL, ERUPTED].flatMap((form) => Object.values(form.traits)),
)
export const isTraitField = (meaning: Meaning | undefined): boolean => TRAIT_FIELDS.has(meaning)
