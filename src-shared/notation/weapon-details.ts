import { counted } from '../numbers'
import type { Weapon } from '../rules/sheet'
import { writeRating } from './typed-weapons'
import { writeFlags } from './weapon-flags'

/** `ranged`, `6 shots`: for reading, where the notation is for typing. */
export function qualitiesOf(weapon: Weapon): string[] {
  const flags = writeFlags({ ...weapon, shots: null, reload: null })
  return weapon.shots === null ? flags : [...flags, counted(weapon.shots, 'shot')]
}

/** `STR+4/STR+5 · long`, or `14/15 · ranged · 6 shots`: what a list shows beside a weapon's name. */
export function weaponDetails(weapon: Weapon): string {
  const [stun, wound] = [writeRating(weapon.stun), writeRating(weapon.wound)]
  const ratings = stun === wound && weapon.stun.base === 'strength' ? stun : `${stun}/${wound}`
  return [ratings.replaceAll('-', '−'), ...qualitiesOf(weapon)].join(' · ')
}
