import { defineArchetypes } from './define'

export const WESTERN = defineArchetypes('western', [
  {
    name: 'Gunslinger',
    description: 'Sits facing the door.',
    traits: [[13, { Reaction: 16 }], 10, 12, 13, 13, 11],
    skills: { Firearms: [14, { Revolvers: 16 }], Riding: 11 },
    weapons: ['Revolver', 'Knife'],
  },
  {
    name: 'Sheriff',
    description: 'The only law for sixty miles.',
    traits: [12, 12, 10, 14, 14, 9],
    skills: { Firearms: 14, Law: 11, Riding: 12 },
    weapons: ['Revolver using Firearms', 'Shotgun using Firearms'],
  },
  {
    name: 'Cowhand',
    description: 'Three months on the trail and paid this morning.',
    traits: [11, 12, 12, 10, 10, 9],
    skills: { Riding: 13, Roping: 13, Firearms: 10 },
    weapons: ['Carbine using Firearms', 'Knife'],
  },
  {
    name: 'Outlaw',
    description: 'Worth more dead than most are alive.',
    traits: [11, 11, 11, 11, 10, 13],
    skills: { Firearms: 12, Riding: 12, Intimidation: 11 },
    weapons: ['Revolver using Firearms', 'Hatchet'],
  },
  {
    name: 'Card Sharp',
    description: 'Loses just often enough.',
    traits: [9, 9, 11, 14, 12, 15],
    skills: { Gambling: 15, Firearms: 10 },
    weapons: ['Derringer using Firearms'],
  },
  {
    name: 'Scout',
    description: 'Reads the ground like a newspaper.',
    traits: [11, 11, 13, 15, 12, [12, { Stealth: 14 }]],
    skills: { Tracking: 15, Firearms: 13, Riding: 13 },
    weapons: ['Rifle using Firearms', 'Knife'],
    armor: 'Heavy Coat',
  },
  {
    name: 'Frontier Doctor',
    description: 'Treats people and horses, in order of payment.',
    traits: [8, 9, 9, 13, 13, 9],
    skills: { Medicine: 13, 'First Aid': 14, Riding: 9 },
    weapons: ['Knife'],
  },
  {
    name: 'Cavalry Trooper',
    description: 'A long way from the fort.',
    traits: [[12, { Sabres: 13 }], 11, 12, 10, 11, 9],
    skills: { Riding: 13, Firearms: 12 },
    weapons: ['Sabre', 'Carbine using Firearms'],
  },
])
