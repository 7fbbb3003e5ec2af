import { newWeapon, type Rating, type Weapon } from './sheet'

const fixed = (value: number): Rating => ({ base: 'fixed', value })
const strength = (value: number): Rating => ({ base: 'strength', value })

const weapon = (name: string, stun: Rating, wound: Rating, fields: Partial<Weapon> = {}): Weapon =>
  newWeapon({ name, stun, wound, ...fields })

const POINT = { pointImpact: true }
const SHOT = { pointImpact: true, ranged: true }
const EPIC_SHOT = { ranged: true, epic: true }

export const GAME_WEAPONS = [
  weapon('Knife', fixed(10), fixed(10), POINT),
  weapon('Sword', strength(5), strength(5)),
]

const FANTASY = [
  weapon('Axe', strength(4), strength(6)),
  weapon('Bow', fixed(11), fixed(14), SHOT),
  weapon('Club', strength(4), strength(0)),
  weapon('Crossbow', fixed(13), fixed(16), { ...SHOT, shots: 1, reload: 'clip' }),
  weapon('Greatsword', strength(7), strength(7), { long: true }),
  weapon('Halberd', strength(6), strength(7), { long: true }),
  weapon('Mace', strength(6), strength(3)),
  weapon('Rapier', strength(0), strength(3), POINT),
  weapon('Sling', fixed(13), fixed(10), { ranged: true }),
  weapon('Spear', strength(2), strength(4), { ...POINT, long: true }),
  weapon('Staff', strength(3), strength(-1), { long: true }),
  weapon('Teeth', strength(0), strength(3)),
]

const WESTERN = [
  weapon('Carbine', fixed(15), fixed(17), { ...SHOT, shots: 12, reload: 'hand' }),
  weapon('Derringer', fixed(11), fixed(12), { ...SHOT, shots: 2, reload: 'break' }),
  weapon('Hatchet', strength(2), strength(3)),
  weapon('Musket', fixed(17), fixed(17), { ...SHOT, shots: 1, reload: 'muzzle' }),
  weapon('Revolver', fixed(14), fixed(15), { ...SHOT, shots: 6, reload: 'hand' }),
  weapon('Sabre', strength(4), strength(5)),
  weapon('Shotgun', fixed(19), fixed(18), { ranged: true, shots: 2, reload: 'break' }),
]

const MODERN = [
  weapon('Assault Rifle', fixed(16), fixed(18), { ...SHOT, auto: true, shots: 30, reload: 'magazine' }),
  weapon('Baton', strength(3), strength(-1)),
  weapon('Brass Knuckles', strength(2), strength(-1)),
  weapon('Crowbar', strength(4), strength(2)),
  weapon('Machine Gun', fixed(19), fixed(21), { ...SHOT, auto: true, shots: 100, reload: 'clip' }),
  weapon('Pistol', fixed(14), fixed(15), { ...SHOT, shots: 12, reload: 'magazine' }),
  weapon('Rifle', fixed(17), fixed(19), { ...SHOT, shots: 5, reload: 'clip' }),
  weapon('Stun Gun', fixed(18), fixed(3)),
  weapon('Submachine Gun', fixed(14), fixed(15), { ...SHOT, auto: true, shots: 30, reload: 'magazine' }),
]

const EPIC = [
  weapon('Burning Breath', fixed(34), fixed(37), EPIC_SHOT),
  weapon('Giant Claw', strength(0), strength(2), { epic: true }),
  weapon('Giant Jaws', strength(-1), strength(3), { epic: true }),
  weapon('Giant Tail', strength(3), strength(-2), { epic: true, long: true }),
  weapon('Heavy Missile', fixed(36), fixed(38), { ...EPIC_SHOT, shots: 2 }),
  weapon('Radiant Lance', fixed(35), fixed(35), EPIC_SHOT),
  weapon('Rocket Launcher', fixed(28), fixed(30), { ...EPIC_SHOT, shots: 1, reload: 'clip' }),
  weapon('Tank Cannon', fixed(32), fixed(33), { ...EPIC_SHOT, shots: 1, reload: 'break' }),
]

export const STANDARD_WEAPONS = [...GAME_WEAPONS, ...FANTASY, ...WESTERN, ...MODERN, ...EPIC]
