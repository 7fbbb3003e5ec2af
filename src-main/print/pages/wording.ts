import { NATURE_NAMES } from '@shared/library/natures'
import { qualitiesOf } from '@shared/notation/weapon-details'
import { bleedsOutIn, duration } from '@shared/rules/injury'
import { signed } from '@shared/rules/modifiers'
import type { Arm } from '@shared/rules/profile'
import { ROLE_NAMES, type Rating, type Reload, type Sheet, type Specialty } from '@shared/rules/sheet'
import type { Vitals } from '@shared/rules/vitals'

/** A score as it is printed: the minus is the typographic one. */
export const figure = (score: number): string => (score < 0 ? signed(score) : String(score))

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

/** `Reaction 13, Swords 16 (Rapiers 18)` */
export function specialtiesText(specialties: Specialty[], parent: number): string {
  return specialties
    .map((specialty) => scoreText(specialty.name, parent + specialty.offset, specialty.specialties))
    .join(', ')
}

export function scoreText(name: string, score: number, specialties: Specialty[]): string {
  return `${name} ${figure(score)}${specialties.length > 0 ? ` (${specialtiesText(specialties, score)})` : ''}`
}

export const ratingSource = ({ base, value }: Rating): string =>
  base === 'strength' ? `STR${signed(value)}` : ''

const LOADING: Record<Reload, string> = {
  magazine: 'magazine',
  break: 'break action',
  clip: 'clip',
  hand: 'hand-loaded',
  muzzle: 'muzzle-loaded',
}

export function weaponQualities({ weapon, epic }: Arm): string {
  const loading = weapon.reload === null ? [] : [LOADING[weapon.reload]]
  return [...qualitiesOf({ ...weapon, epic }), ...loading].join(', ')
}

/** `Named NPC · Kaiju, summoned` */
export function kindOf({ role, nature, manifestation }: Sheet): string {
  if (nature === 'human') return ROLE_NAMES[role]
  return `${ROLE_NAMES[role]} · ${NATURE_NAMES[nature]}${nature === 'kaiju' ? `, ${manifestation}` : ''}`
}

/** `Spear 16, 18/18 (long)`: the attack score, then Stun and Wound. */
export function armText(arm: Arm): string {
  const qualities = weaponQualities(arm)
  return `${arm.key} ${figure(arm.score)}, ${figure(arm.stun)}/${figure(arm.wound)}${qualities && ` (${qualities})`}`
}

export const energyText = ({ primal, celestial }: Vitals): string =>
  `Primal ${primal}, Celestial ${celestial}`

export function afflictionsOf(vitals: Vitals): string[] {
  const bleeding = bleedsOutIn(vitals)
  return [
    ...(bleeding === null ? [] : [`Bleeds out in ${duration(bleeding)}`]),
    ...vitals.conditions.map(({ name, modifier }) => (modifier ? `${name} ${signed(modifier)}` : name)),
  ]
}
