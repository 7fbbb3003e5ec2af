import { newWeapon, type Rating } from '../rules/sheet'
import type { Armoury } from './armoury'

const fixed = (value: number): Rating => ({ base: 'fixed', value })
const strength = (value: number): Rating => ({ base: 'strength', value })

/** The knife and the sword are the game's; all the rest are house rules. */
export const STANDARD_ARMOURY: Armoury = {
  kind: 'armoury',
  id: 'armoury',
  weapons: [
    newWeapon({ name: 'Knife', stun: fixed(10), wound: fixed(10), pointImpact: true }),
    newWeapon({ name: 'Sword', stun: strength(5), wound: strength(5) }),
  ],
  armors: [],
}
