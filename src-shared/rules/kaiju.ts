import { LIMITS } from '../limits'
import type { HouseRules } from './house-rules'
import { withHindrances } from './injury'
import { addModifier, modifier, type Modifier } from './modifiers'
import { profileOf, type Profile } from './profile'
import { ruleSpecialty, type NamedScore } from './scores'
import type { Manifestation, Nature, Sheet } from './sheet'
import { rollerOf, type Test } from './tests'
import { copyVitals, type Vitals } from './vitals'

/** Anyone that the rules act on, in a fight or outside one. */
export interface Being {
  sheet: Sheet
  vitals: Vitals
  /** If they summon a kaiju, it is a being of its own, and they keep their own scores. */
  standsApart?: boolean
}

export type Energy = 'primal' | 'celestial'
export const ENERGY_NAMES: Record<Energy, string> = { primal: 'Primal', celestial: 'Celestial' }

export const BURN_SECONDS = 5 * 60

export const ENERGY_LIMITS: Record<Nature, Record<Energy, readonly [least: number, most: number]>> = {
  human: { primal: [1, 3], celestial: [1, 3] },
  kaiju: { primal: [0, Infinity], celestial: [0, 3] },
  celestial: { primal: [0, 3], celestial: [0, Infinity] },
  vehicle: { primal: [0, Infinity], celestial: [0, Infinity] },
}

export const ERUPTION_ENDINGS: Record<Manifestation, string> = {
  transformed: 'turns human again',
  summoned: 'is left alone as the kaiju retreats',
  possessing: 'is free as the kaiju is banished',
  permanent: 'falls unconscious',
}

export const isSummoner = ({ sheet, standsApart }: Being): boolean =>
  standsApart === true && sheet.manifestation === 'summoned' && sheet.erupted !== null

export const isInEruptedForm = (being: Being): boolean => being.vitals.eruption !== null && !isSummoner(being)

/** The scores of the form that someone is in now. */
export function currentProfile(being: Being, rules: HouseRules): Profile {
  return profileOf(being.sheet, isInEruptedForm(being), rules)
}

/** House rule: nobody rolls to steer an NPC's kaiju, unless the GM asks. */
export const rollsToSteer = ({ role }: Sheet): boolean => role === 'player'

/** Any score as it stands for a test: with wounds, conditions, speed and the cost of Giant Size. */
export function scoreModifiers(
  being: Being,
  { name, score, path }: NamedScore,
  rules: HouseRules,
): Modifier[] {
  const list = [modifier(name, score, 'scores')]
  const ruled = ruleSpecialty(name)?.name
  if (ruled === 'Toughness') return list
  if (ruled === 'Reaction') addModifier(list, 'Speed boost', being.sheet.speed, 'speed')
  if (path[0] === 'Rogue' && isGiant(being, rules)) {
    addModifier(list, 'Giant Size', -rules.giantRogueCost, 'giant-size')
  }
  return withHindrances(list, being.vitals, ruled === 'Dodging' ? 'defence' : 'actions', rules)
}

/** To resist, steer and come down, `roller` is the kaiju; to talk it down, someone else. */
export function eruptionTest(roller: Being, kaiju: Being, rules: HouseRules): Test {
  const willpower = modifier('Willpower', currentProfile(roller, rules).willpower, 'scores')
  const resisting = [modifier('Eruption', rules.eruptionDifficulty, 'eruption')]
  addModifier(resisting, 'Primal held', kaiju.vitals.primal, 'eruption')
  return {
    acting: withHindrances([willpower], roller.vitals, 'actions', rules),
    resisting,
    roller: rollerOf(true, false),
  }
}

export function energyBonus(energy: Energy, points: number, rules: HouseRules): Modifier {
  const each = energy === 'primal' ? rules.primalBonus : rules.celestialBonus
  return modifier(`${ENERGY_NAMES[energy]} spent`, points * each, 'energy')
}

/** The points on offer for a roll. A human's last point of Primal is not: it would take them below their nature. */
export function spareEnergy({ sheet, vitals }: Being, energy: Energy): number {
  return sheet.nature === 'vehicle' ? 0 : Math.max(0, vitals[energy] - ENERGY_LIMITS[sheet.nature][energy][0])
}

/** Whether there is a point of Celestial to burn a Primal with, and a Primal to spare. */
export const canCalm = (being: Being): boolean =>
  being.vitals.celestial > 0 && spareEnergy(being, 'primal') > 0

/** What someone lacks for talking a kaiju down; null where they can try. */
export function talkerLacks({ sheet, vitals }: Being): 'a voice' | 'celestial' | null {
  if (sheet.nature === 'vehicle' || vitals.down) return 'a voice'
  return vitals.celestial > 0 ? null : 'celestial'
}

/** What pays for powers. */
export const fuelOf = (sheet: Sheet): Energy => (sheet.nature === 'celestial' ? 'celestial' : 'primal')

/** A sheet with more than the limit could not be saved. */
function gainPrimal(vitals: Vitals, points: number): void {
  vitals.primal = Math.min(LIMITS.score, vitals.primal + points)
}

export const isGiant = (being: Being, rules: HouseRules): boolean => currentProfile(being, rules).giant

/** Adds a backlash's Primal, and names the roll that it calls for. Only a kaiju can erupt. */
export function sufferBacklash({ sheet, vitals }: Being): 'resist' | 'steer' | null {
  gainPrimal(vitals, 1)
  if (sheet.nature !== 'kaiju') return null
  if (!vitals.eruption) return 'resist'
  return rollsToSteer(sheet) ? 'steer' : null
}

/** What a backlash would make of someone, for its odds. */
export function afterBacklash(being: Being): { shaken: Being; roll: 'resist' | 'steer' | null } {
  const shaken = { ...being, vitals: copyVitals(being.vitals) }
  return { shaken, roll: sufferBacklash(shaken) }
}

/** Why someone cannot erupt by choice; null where they can. */
export function cannotErupt({ sheet, vitals }: Being, rules: HouseRules): string | null {
  if (sheet.nature !== 'kaiju') return 'Only a kaiju can erupt.'
  if (vitals.eruption) return 'The eruption has already begun.'
  if (vitals.down) return 'The unconscious and the dead do not erupt.'
  return vitals.primal + rules.eruptionSurge > 0 ? null : 'There is no Primal to erupt with.'
}

/** Whether wounds go as an eruption begins or ends. A summoner changes no form, so keeps theirs. */
export const shedsWounds = (being: Being, rules: HouseRules): boolean =>
  !rules.woundsSurviveChange && !isSummoner(being)

/** Whether erupting, or the end of an eruption, would heal someone. */
export const changeHeals = (being: Being, rules: HouseRules): boolean =>
  shedsWounds(being, rules) && being.vitals.wounds.length > 0 && being.vitals.down !== 'dead'

/** Completes "The eruption ends: NAME …". */
export const eruptionEnding = ({ manifestation }: Sheet, healed: boolean): string =>
  `${ERUPTION_ENDINGS[manifestation]}${healed ? ', and is healed' : ''}`

export function erupt(being: Being, rules: HouseRules): void {
  const { vitals } = being
  gainPrimal(vitals, rules.eruptionSurge)
  vitals.eruption = { steeredBy: 'gm', burnsIn: BURN_SECONDS }
  if (shedsWounds(being, rules)) vitals.wounds = []
}

export function steer({ vitals }: Being, success: boolean): void {
  if (vitals.eruption) vitals.eruption.steeredBy = success ? 'player' : 'gm'
}

/** Ends the eruption and keeps the Primal that is left. */
export function comeDown(being: Being, rules: HouseRules): void {
  const { vitals } = being
  vitals.eruption = null
  if (shedsWounds(being, rules)) vitals.wounds = []
}

/** Ends an eruption that has no Primal left, and says whether it did. */
export function burnOut(being: Being, rules: HouseRules): boolean {
  const { sheet, vitals } = being
  if (!vitals.eruption || vitals.primal > 0) return false
  comeDown(being, rules)
  if (sheet.manifestation === 'permanent') vitals.down ??= 'knocked-out'
  return true
}

/** Seconds that an eruption has left outside combat; in combat it has a round for each point. */
export function eruptionSecondsLeft({ eruption, primal }: Vitals): number {
  return eruption && primal > 0 ? eruption.burnsIn + (primal - 1) * BURN_SECONDS : 0
}

/** Burns Primal by the clock. Call `burnOut` afterwards. */
export function burnByClock(vitals: Vitals, seconds: number): void {
  if (!vitals.eruption || vitals.down === 'dead') return
  const left = Math.max(0, eruptionSecondsLeft(vitals) - seconds)
  vitals.primal = Math.ceil(left / BURN_SECONDS)
  vitals.eruption.burnsIn = left % BURN_SECONDS || BURN_SECONDS
}
