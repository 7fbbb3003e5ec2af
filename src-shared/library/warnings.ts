import type { Character } from '../campaign/character'
import { attackScore } from '../rules/attack-score'
import type { HouseRules } from '../rules/house-rules'
import { ENERGY_LIMITS, ENERGY_NAMES } from '../rules/kaiju'
import { armorParts, hasGiantSize, WRESTLING } from '../rules/profile'
import {
  allScores,
  findScore,
  GIANT_LIMIT,
  MUNDANE_LIMIT,
  pathName,
  RULE_SPECIALTIES,
  sameName,
  type NamedScore,
} from '../rules/scores'
import { displayName, type Armor, type Form } from '../rules/sheet'
import { NATURE_NAMES } from './natures'

function rangeFault({ score, path, scale }: NamedScore, character: Character): string | null {
  const least = scale === 'trait' ? 1 : 0
  if (score < least) return `the scale starts at ${least}`
  if (score <= MUNDANE_LIMIT) return null
  if (scale === 'skill' || path[0] !== 'Strength') return `the scale ends at ${MUNDANE_LIMIT}`
  // A vehicle is a structure that acts, and structures have Toughness on the giants' scale.
  if (!hasGiantSize(character) && character.nature !== 'vehicle')
    return `over ${MUNDANE_LIMIT} needs Giant Size`
  return score > GIANT_LIMIT ? `the giants’ scale ends at ${GIANT_LIMIT}` : null
}

function rangeWarnings(character: Character, scores: NamedScore[], erupted: boolean): string[] {
  return scores.flatMap((entry) => {
    const fault = erupted && entry.scale === 'skill' ? null : rangeFault(entry, character)
    const score = String(entry.score).replace('-', '−')
    return fault ? `${erupted ? 'Erupted ' : ''}${displayName(entry)} is ${score}: ${fault}.` : []
  })
}

/** Only the first of a name counts, which matters where a rule or a weapon asks for it. */
function repeatWarnings(scores: NamedScore[], weapons: Form['weapons'], prefix: string): string[] {
  const asked = [
    ...Object.keys(RULE_SPECIALTIES),
    'First Aid',
    ...weapons.flatMap((weapon) => attackScore(scores, weapon)?.name ?? []),
  ]
  return [...new Set(asked.flatMap((name) => findScore(scores, name) ?? []))].flatMap((used) =>
    scores.some(({ name, score }) => score !== used.score && sameName(name, used.name))
      ? `${prefix}${used.name} is on the sheet twice: a fight uses ${pathName(used.path)} ${used.score}.`
      : [],
  )
}

const NEAR_NAMES: Partial<Record<keyof typeof RULE_SPECIALTIES, string[]>> = {
  Reaction: ['react', 'reflex', 'reflexes', 'initiative'],
  Toughness: ['tough'],
  Damage: ['dmg'],
  Wrestling: ['wrestle'],
  Dodging: ['dodge'],
}

/** Scores that look meant for a rule, which asks for them by another name. */
export function nearNameWarnings(character: Character): string[] {
  const inForm = ({ traits }: Form): string[] => {
    const scores = allScores({ traits, skills: character.skills })
    return Object.entries(NEAR_NAMES).flatMap(([asked, near]) => {
      const meant = scores.find(({ name }) => near.includes(name.toLowerCase()))
      return meant && !findScore(scores, asked)
        ? `A fight ignores ${meant.name}: the rules call it ${asked}.`
        : []
    })
  }
  return [...new Set([character, character.erupted ?? []].flat().flatMap(inForm))]
}

function formWarnings(character: Character, { traits, weapons }: Form, erupted: boolean): string[] {
  const prefix = erupted ? 'Erupted ' : ''
  const scores = allScores({ traits, skills: character.skills })
  const own = erupted ? scores.filter(({ scale }) => scale === 'trait') : scores
  const warnings = [...rangeWarnings(character, scores, erupted), ...repeatWarnings(own, weapons, prefix)]
  for (const weapon of weapons) {
    const { using } = weapon
    if (using === null || sameName(using, WRESTLING) || findScore(scores, using)) continue
    warnings.push(
      `${prefix}${displayName(weapon)} uses ${using}, which is not on the sheet: Prowess stands in.`,
    )
  }
  return warnings
}

export function energyWarnings({ nature, vitals }: Pick<Character, 'nature' | 'vitals'>): string[] {
  return (['primal', 'celestial'] as const).flatMap((energy) => {
    const [least, most] = ENERGY_LIMITS[nature][energy]
    if (vitals[energy] >= least && vitals[energy] <= most) return []
    const holder = NATURE_NAMES[nature].toLowerCase()
    return `${ENERGY_NAMES[energy]} is ${vitals[energy]}: a ${holder} holds ${least} to ${most}.`
  })
}

export function wornWarnings(worn: Armor, whose: string, parts: (keyof Armor)[]): string[] {
  return parts.flatMap((part) => {
    if (worn[part] < 0) return `${whose} on the ${part} is below 0: it takes from Toughness.`
    return worn[part] > MUNDANE_LIMIT
      ? `${whose} on the ${part} is ${worn[part]}: the scale ends at ${MUNDANE_LIMIT}.`
      : []
  })
}

/** Only of the parts that the campaign's rules use. */
export function armorWarnings({ armor, erupted }: Character, rules: HouseRules): string[] {
  const parts = armorParts(rules)
  return [
    ...wornWarnings(armor, 'Armor', parts),
    ...(erupted ? wornWarnings(erupted.armor, 'Erupted armor', parts) : []),
  ]
}

export function structureWarnings({ name, toughness }: { name: string; toughness: number }): string[] {
  return toughness < 1 || toughness > GIANT_LIMIT
    ? [`${displayName({ name })} has Toughness ${toughness}: the scale runs from 1 to ${GIANT_LIMIT}.`]
    : []
}

/** Where a sheet departs from the rules. Nothing is refused: the GM has the last word. */
export function sheetWarnings(character: Character): string[] {
  return [
    ...formWarnings(character, character, false),
    ...(character.erupted ? formWarnings(character, character.erupted, true) : []),
    ...nearNameWarnings(character),
    ...energyWarnings(character),
  ]
}

/** Scores above the scale. In an import, one is most likely a slip of the finger. */
export function overScaleWarnings(character: Character): string[] {
  const inForm = ({ traits }: Form, erupted: boolean): string[] => {
    const high = allScores({ traits, skills: character.skills }).filter(({ score }) => score > MUNDANE_LIMIT)
    return rangeWarnings(character, high, erupted)
  }
  return [...inForm(character, false), ...(character.erupted ? inForm(character.erupted, true) : [])]
}
