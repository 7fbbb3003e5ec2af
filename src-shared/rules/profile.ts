import { attackScore } from './attack-score'
import type { HouseRules } from './house-rules'
import { allScores, findScore, MUNDANE_LIMIT, RULE_SPECIALTIES, sameName, type NamedScore } from './scores'
import {
  newWeapon,
  type Armor,
  type Form,
  type PowerEffect,
  type Rating,
  type Sheet,
  type Weapon,
} from './sheet'

export const GIANT_SIZE = 'Giant Size'
export const UNARMED = 'Unarmed'
export const WRESTLING = 'Wrestling'

/** A weapon in one wielder's hands. */
export interface Arm {
  weapon: Weapon
  /** The weapon's name, numbered where a sheet repeats it: how commands refer to it. */
  key: string
  scoreName: string
  score: number
  stun: number
  wound: number
  epic: boolean
  /** Bare hands, which everyone has without listing them. */
  implicit: boolean
  /** Set where it is a power, and no weapon. */
  power: { cost: number; effect: PowerEffect } | null
}

/** A sheet's named scores in one form, looked up once. Wounds and speed are modifiers, added at each test. */
export interface Profile {
  scores: NamedScore[]
  prowess: number
  strength: number
  willpower: number
  initiativeName: string
  initiative: number
  toughness: number
  damage: number
  dodging: number
  firstAid: number
  armor: Armor
  giant: boolean
  /** The sheet's weapons, then bare hands. */
  arms: Arm[]
  /** On offer in grappling range only. */
  wrestling: Arm
  /** The powers that are aimed at others. */
  powers: Arm[]
}

export function hasGiantSize(sheet: Sheet): boolean {
  return sheet.powers.some((power) => sameName(power.name, GIANT_SIZE))
}

/** A speed boost adds to Reaction, and so not to initiative that is taken from Awareness. */
export function initiativeBoost({ initiativeFrom }: Pick<Sheet, 'initiativeFrom'>, speed: number): number {
  return initiativeFrom === 'reaction' ? speed : 0
}

export function formOf(sheet: Sheet, erupted: boolean): Form {
  if (!erupted || !sheet.erupted) return sheet
  return sheet.erupted.weapons.length > 0 ? sheet.erupted : { ...sheet.erupted, weapons: sheet.weapons }
}

function lookUp(sheet: Sheet, erupted: boolean, rules: HouseRules): Profile {
  const { traits, weapons, armor } = formOf(sheet, erupted)
  const giant = hasGiantSize(sheet) && traits.Strength.score > MUNDANE_LIMIT
  const scores = allScores({ traits, skills: sheet.skills })
  // Toughness written as a skill is the small form's, and must not stand in for a giant's Strength.
  const own = erupted && sheet.erupted ? scores.filter(({ scale }) => scale === 'trait') : scores
  const named = (name: keyof typeof RULE_SPECIALTIES): number =>
    findScore(own, name)?.score ?? traits[RULE_SPECIALTIES[name]].score
  const damage = named('Damage')
  const rate = ({ base, value }: Rating): number => (base === 'strength' ? damage + value : value)

  const wield = (weapon: Weapon, key: string): Arm => {
    const used = sameName(weapon.using ?? weapon.name, WRESTLING)
      ? { name: WRESTLING, score: named(WRESTLING) }
      : (attackScore(scores, weapon) ?? { name: 'Prowess', score: traits.Prowess.score })
    const [stun, wound] = [rate(weapon.stun), rate(weapon.wound)]
    const epic = weapon.epic || Math.max(stun, wound) > MUNDANE_LIMIT
    return {
      weapon,
      key,
      scoreName: used.name,
      score: used.score,
      stun,
      wound,
      epic,
      implicit: false,
      power: null,
    }
  }
  const bareHands = (name: string): Arm => {
    const stun: Rating = { base: 'strength', value: rules.unarmedStun }
    const wound: Rating = { base: 'strength', value: rules.unarmedWound }
    return { ...wield(newWeapon({ name, stun, wound }), name), implicit: true }
  }

  const seen = new Set<string>()
  const keyFor = (name: string): string => {
    let key = name
    for (let copy = 2; seen.has(key); copy++) key = `${name} (${copy})`
    seen.add(key)
    return key
  }
  const arms = weapons.map((weapon) => wield(weapon, keyFor(weapon.name.trim() || 'Weapon')))
  if (!seen.has(UNARMED)) arms.push(bareHands(keyFor(UNARMED)))

  // House rule: of two forms, only the erupted one aims powers. They are aimed as a shot is.
  const powers = (erupted || !sheet.erupted ? sheet.powers : []).flatMap(({ name, cost, effect }) => {
    if (!effect || effect.at === 'self') return []
    const { stun, wound } = effect.type === 'attack' ? effect : { stun: 0, wound: 0 }
    const weapon = newWeapon({
      name,
      ranged: true,
      stun: { base: 'fixed', value: stun },
      wound: { base: 'fixed', value: wound },
    })
    return { ...wield(weapon, keyFor(name.trim() || 'Power')), power: { cost, effect } }
  })

  const aware = sheet.initiativeFrom === 'awareness'
  return {
    scores,
    prowess: traits.Prowess.score,
    strength: traits.Strength.score,
    willpower: traits.Willpower.score,
    initiativeName: aware ? 'Awareness' : 'Reaction',
    initiative: aware ? traits.Awareness.score : named('Reaction'),
    toughness: named('Toughness'),
    damage,
    dodging: named('Dodging'),
    firstAid: findScore(scores, 'First Aid')?.score ?? 0,
    armor: rules.separateHeadArmor ? armor : { body: armor.body, head: armor.body },
    giant,
    arms,
    wrestling: bareHands(WRESTLING),
    powers,
  }
}

const lookedUp = new WeakMap<Sheet, { rules: HouseRules; small?: Profile; erupted?: Profile }>()

/** Sheets are replaced, never changed in place, so one look-up serves for a sheet's whole life. */
export function profileOf(sheet: Sheet, erupted: boolean, rules: HouseRules): Profile {
  let known = lookedUp.get(sheet)
  if (known?.rules !== rules) lookedUp.set(sheet, (known = { rules }))
  return erupted
    ? (known.erupted ??= lookUp(sheet, true, rules))
    : (known.small ??= lookUp(sheet, false, rules))
}

/** The parts of armor that count. */
export const armorParts = (rules: HouseRules): (keyof Armor)[] =>
  rules.separateHeadArmor ? ['body', 'head'] : ['body']
