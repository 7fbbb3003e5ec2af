import { GIANT_SIZE_POWER } from '../library/giants'
import { person } from './person'

export const DREDGER = person({
  name: 'The Dredger',
  nature: 'kaiju',
  manifestation: 'permanent',
  traits: [15, [37, { Toughness: 41 }], 7, 9, 14, 7],
  weapons: ['Giant Claw', 'Giant Jaws'],
  powers: [
    GIANT_SIZE_POWER,
    {
      name: 'Silt Wave',
      cost: 2,
      text: 'Mud floods the quay.',
      effect: { type: 'condition', at: 'zone', name: 'Mired', modifier: -2, rounds: 3 },
    },
  ],
  trigger: 'The sound of a bell',
  tags: ['Undertow'],
  description: 'A crab as broad as the fish market, crusted with anchors and the ribs of ships.',
  notes: 'It makes straight for the last bell, through whatever is in the way.',
  vitals: { primal: 8, celestial: 0 },
})

export const HERON = person({
  name: 'Mother Heron',
  nature: 'celestial',
  traits: [[14, { Reaction: 15 }], 33, [13, { Dodging: 14 }], 16, 17, 10],
  weapons: ['Giant Claw', 'Radiant Lance'],
  powers: [
    GIANT_SIZE_POWER,
    {
      name: 'Sheltering Wing',
      cost: 2,
      text: 'She spreads it over a friend.',
      effect: { type: 'condition', at: 'target', name: 'Sheltered', modifier: 3, rounds: 2 },
    },
  ],
  tags: ['bellringers'],
  description: 'A grey bird taller than the lighthouse, who wades in with the dawn.',
  notes: 'Fights only while the bell tower stands.',
  vitals: { primal: 1, celestial: 7 },
})

export const SOLDIER = person({
  name: 'Garrison Soldier',
  role: 'extra',
  traits: [11, 11, 12, 11, 11, 9],
  skills: { Firearms: 13, 'First Aid': 7 },
  weapons: ['Rifle using Firearms', 'Knife'],
  armor: 'Helmet',
  tags: ['garrison'],
  description: 'Nineteen, and trained to fight other people.',
  notes: 'Rifles cannot harm a giant, but a volley can distract one.',
})

export const TANK = person({
  name: 'Garrison Tank',
  role: 'extra',
  nature: 'vehicle',
  traits: [8, [25, { Toughness: 28 }], 6, 9, 12, 3],
  skills: { Gunnery: 13 },
  weapons: ['Tank Cannon using Gunnery', 'Machine Gun using Gunnery'],
  tags: ['garrison'],
  description: 'Twenty tons of rivets, last moved for a parade.',
})

export const GIANTS_AND_GARRISON = [DREDGER, HERON, SOLDIER, TANK]
