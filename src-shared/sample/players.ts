import { GIANT_SIZE_POWER } from '../library/giants'
import { person } from './person'

const INES = person({
  name: 'Inês Carvalho',
  role: 'player',
  traits: [[15, { Reaction: 16, Swords: [17, { Sabres: 18 }] }], 11, [13, { Dodging: 14 }], 12, 12, 9],
  skills: { Etiquette: 13, Sailing: 10, Teaching: 11 },
  weapons: ['Sabre', 'Knife'],
  armor: 'Leather',
  tags: ['Night Watch'],
  description:
    'Runs a fencing school above a chandler’s shop. Straight-backed, exact, and two months behind with the rent.',
  notes: 'Taught Lucan Vey all that he knows, and has not forgiven herself.',
  vitals: { karma: 2 },
})

const TOBIAS = person({
  name: 'Tobias Wren',
  role: 'player',
  traits: [12, 10, 11, [16, { Lies: 18 }], 13, [13, { Stealth: 14 }]],
  skills: { Firearms: [13, { Revolvers: 15 }], Investigation: 16, Law: 10, Streetwise: 13 },
  weapons: ['Revolver', 'Baton'],
  armor: 'Heavy Coat',
  initiativeFrom: 'awareness',
  tags: ['Night Watch'],
  description: 'A harbour detective until he arrested the wrong alderman. He kept the coat and the notebook.',
  notes: 'Inspector Achterberg still leaves files where he can find them.',
  vitals: { karma: 2 },
})

const BRUNA = person({
  name: 'Bruna Halloran',
  role: 'player',
  traits: [[14, { Brawling: 15 }], [16, { Toughness: 17, Wrestling: 17 }], 11, 10, 12, 8],
  skills: { Cranes: 13, Carousing: 12, Swimming: 11 },
  weapons: ['Crowbar using Brawling', 'Brass Knuckles using Brawling'],
  armor: 'Heavy Coat',
  tags: ['Night Watch', 'docks'],
  description: 'Foreman of Number Four crane, and three times the dockers’ wrestling champion.',
  notes: 'Her brother runs with the Tallymen. She does not know yet.',
  vitals: { karma: 1 },
})

export const JUNO = person({
  name: 'Juno Takeda',
  role: 'player',
  nature: 'kaiju',
  traits: [[11, { Staff: 13 }], 9, [12, { Dodging: 13 }], 13, 15, 11],
  skills: { 'First Aid': 16, Medicine: 13, Driving: 10 },
  weapons: ['Staff'],
  powers: [
    GIANT_SIZE_POWER,
    {
      name: 'Scalding Fog',
      cost: 2,
      text: 'Steam fills three streets.',
      effect: { type: 'condition', at: 'zone', name: 'Blinded', modifier: -3, rounds: 2 },
    },
    {
      name: 'Boiling Jet',
      cost: 1,
      text: 'It strips paint, and barnacles.',
      effect: { type: 'attack', at: 'target', stun: 38, wound: 40 },
    },
  ],
  erupted: {
    traits: [14, [36, { Toughness: 37 }], 10, 11, 15, 11],
    weapons: ['Giant Claw', 'Giant Tail'],
  },
  eruptedAs: { name: 'The Kettle', portraitId: null, secret: false },
  trigger: 'A patient she cannot reach, or a friend badly hurt',
  tags: ['Night Watch'],
  description: 'Drives the night ambulance. Her hands are always warm, and lately the rain steams off her.',
  notes: 'Erupts as the Kettle, a sixty-metre salamander. One more fright will do it.',
  vitals: { karma: 1, primal: 6, celestial: 2 },
})

export const PLAYERS = [INES, TOBIAS, BRUNA, JUNO]
