import { defineArchetypes } from './define'

export const MODERN = defineArchetypes('modern', [
  {
    name: 'Street Tough',
    description: 'Owns this corner, or says so.',
    traits: [12, 13, 11, 9, 9, 11],
    skills: { Intimidation: 12, Streetwise: 11 },
    weapons: ['Crowbar', 'Knife'],
  },
  {
    name: 'Police Officer',
    description: 'Nine hours into an eight-hour shift.',
    traits: [11, 11, 11, 13, 11, 9],
    skills: { Firearms: 12, Law: 10, Driving: 12, 'First Aid': 9 },
    weapons: ['Pistol using Firearms', 'Baton'],
    armor: 'Ballistic Vest',
  },
  {
    name: 'Detective',
    description: 'Has one more question.',
    traits: [10, 10, 10, 15, 13, 12],
    skills: { Investigation: 15, Firearms: 11, Law: 12 },
    weapons: ['Pistol using Firearms'],
  },
  {
    name: 'Soldier',
    description: 'Trained, loaded down and waiting for orders.',
    traits: [12, 12, 13, 11, 12, 10],
    skills: { Firearms: 13, 'First Aid': 9, Tactics: 9 },
    weapons: ['Assault Rifle using Firearms', 'Knife'],
    armor: 'Combat Gear',
  },
  {
    name: 'Bodyguard',
    description: 'Watches hands, never faces.',
    traits: [[14, { Reaction: 15 }], [14, { Wrestling: 15 }], 11, 14, 12, 9],
    skills: { Firearms: 13, Driving: 13 },
    weapons: ['Pistol using Firearms', 'Baton'],
    armor: 'Ballistic Vest',
  },
  {
    name: 'Spy',
    description: 'Has a good reason to be here, and two in reserve.',
    traits: [12, 10, 12, 15, 14, 16],
    skills: { Disguise: 15, Languages: 14, Firearms: 13 },
    weapons: ['Pistol using Firearms', 'Knife'],
  },
  {
    name: 'Hacker',
    description: 'Was inside before you knocked.',
    traits: [7, 8, 8, 13, 11, 13],
    skills: { Computers: 16, Electronics: 13 },
    weapons: ['Stun Gun'],
  },
  {
    name: 'Paramedic',
    description: 'Runs the way that everyone else came from.',
    traits: [9, 11, 11, 13, 13, 8],
    skills: { 'First Aid': 15, Medicine: 10, Driving: 13 },
  },
])
