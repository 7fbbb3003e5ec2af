import { person } from './person'

export const THUG = person({
  name: 'Wharf Thug',
  role: 'extra',
  traits: [11, 12, 10, 9, 9, 10],
  skills: { Intimidation: 10 },
  weapons: ['Club', 'Knife'],
  tags: ['Tallymen', 'docks'],
  description: 'A flat cap, a chalk mark on the sleeve, and something heavy in one pocket.',
  notes: 'Paid by the night. Runs once half the gang is down.',
})

export const GUNMAN = person({
  name: 'Tally Gunman',
  role: 'extra',
  traits: [10, 10, 11, 11, 10, 12],
  skills: { Firearms: 12, Driving: 10 },
  weapons: ['Revolver using Firearms', 'Knife'],
  tags: ['Tallymen'],
  description: 'A better suit than his job explains.',
})

export const MAGS = person({
  name: 'Mags Dunmore',
  traits: [[13, { Brawling: 14 }], [14, { Toughness: 15 }], 10, 12, 13, 12],
  skills: { Intimidation: 15, Streetwise: 13 },
  weapons: ['Hatchet using Brawling'],
  armor: 'Heavy Coat',
  tags: ['Tallymen', 'docks'],
  description: 'Collects the Tallymen’s debts, and remembers every child’s birthday on her round.',
  notes: 'Will talk if beaten fairly. She thinks that selling the bells is bad luck.',
})

export const LUCAN = person({
  name: 'Lucan Vey',
  traits: [[15, { Rapiers: 17 }], 11, [14, { Dodging: 15 }], 12, 10, 14],
  skills: { Gambling: 13, Etiquette: 12 },
  weapons: ['Rapier', 'Derringer'],
  speed: 2,
  tags: ['Tallymen', 'duellist'],
  description: 'A smiling young man with a white scarf, who moves a little faster than anyone should.',
  notes: 'Wears a chip of bell metal under the scarf: it is the source of his speed.',
})

const PELL = person({
  name: 'Alderman Osric Pell',
  traits: [7, 9, 7, 14, 15, [16, { Stealth: 10 }]],
  skills: { Law: 16, Oratory: 17, Bookkeeping: 15 },
  weapons: ['Derringer'],
  tags: ['Tallymen', 'council'],
  description: 'Chairs the Harbour Board. Has a sweet for every dog and a plaque on every bench.',
  notes: 'Owns the Tallymen. He is melting down the bells, and does not believe the old story.',
})

export const CONSTABLE = person({
  name: 'Harbour Constable',
  role: 'extra',
  traits: [11, 11, 11, 12, 10, 9],
  skills: { Law: 7, 'First Aid': 8 },
  weapons: ['Baton'],
  armor: 'Helmet',
  tags: ['police'],
  description: 'An oilskin cape, a whistle and wet feet.',
})

export const CULTIST = person({
  name: 'Undertow Cultist',
  role: 'extra',
  traits: [10, 10, 10, 9, 14, 11],
  skills: { Swimming: 13, 'Sea Lore': 10 },
  weapons: ['Knife'],
  tags: ['Undertow'],
  description: 'Barefoot, with wax in both ears.',
})

export const DEACON = person({
  name: 'The Wet Deacon',
  traits: [[12, { Spears: 14 }], [13, { Toughness: 16 }], 9, 13, 18, 12],
  skills: { Oratory: 15, 'Sea Lore': 17, Swimming: 16 },
  weapons: ['Spear'],
  tags: ['Undertow'],
  description: 'Preaches on the mud at low tide. His coat has never been seen to dry.',
  notes: 'Wants the last bell silenced. Pell thinks that he is only a buyer of scrap.',
})

export const NAN = person({
  name: 'Nan Ødegård',
  traits: [6, 8, 6, 15, 17, 10],
  skills: { Bellringing: 19, 'Sea Lore': 16, 'First Aid': 10 },
  tags: ['bellringers'],
  description: 'The last of the bellringers: eighty years old, nearly deaf, and never late.',
  notes: 'Knows the peal that calls Mother Heron. She can talk a kaiju down.',
  vitals: { celestial: 3 },
})

export const TOWNSFOLK = [
  THUG,
  GUNMAN,
  MAGS,
  LUCAN,
  PELL,
  CONSTABLE,
  CULTIST,
  DEACON,
  person({
    name: 'Inspector Achterberg',
    traits: [12, 11, 9, 15, 14, 11],
    skills: { Investigation: 15, Law: 14, Firearms: 12 },
    weapons: ['Revolver using Firearms'],
    armor: 'Heavy Coat',
    tags: ['police'],
    description: 'Eleven months from her pension, and honest in spite of it.',
    notes: 'Can lend two constables, once.',
  }),
  NAN,
]
