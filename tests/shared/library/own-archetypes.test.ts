import type { Archetype } from '@shared/campaign/archetype'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { archetypeOf } from '@shared/library/archetypes/own'
import { STANDARD_ARCHETYPES } from '@shared/library/archetypes/standard'
import { rollNpc } from '@shared/library/quick/npc'
import { expect, test } from 'vitest'
import { read } from '../exchange/reading'

const SEEDS = { name: 1, traits: 2, skills: 3, weapons: 4, story: 5 }
const own = (block: string) => archetypeOf('own', read(block).characters[0]!)
const rolled = (archetype: Archetype, armoury = STANDARD_ARMOURY) =>
  rollNpc('npc', { archetype, level: 10, role: 'extra', armoury }, SEEDS)

test('a vehicle keeps its hull, with a Toughness that only epic damage beats', () => {
  const tank = own('Tank\nStrength 20 (Toughness 32)\nNature: vehicle')
  expect(rolled(tank).traits.Strength).toEqual(tank.sheet.traits.Strength)
})

test('a person’s score of 25 follows the power level', () => {
  expect([10, 11]).toContain(rolled(own('Master\nProwess 25\nAthletics 14')).traits.Prowess.score)
})

test('a knight wears the campaign’s own plate, or the standard one if it has none', () => {
  const knight = STANDARD_ARCHETYPES.find(({ name }) => name === 'Knight')!
  const wearing = (name: string) =>
    rolled(knight, { ...STANDARD_ARMOURY, armors: [{ name, body: 11, head: 9 }] }).armor
  expect([wearing('Plate'), wearing('Silk')]).toEqual([
    { body: 11, head: 9 },
    { body: 6, head: 5 },
  ])
})

test('an archetype that was saved from a quick NPC does not pass on that person’s look', () => {
  const knight = rolled(STANDARD_ARCHETYPES.find(({ name }) => name === 'Knight')!)
  expect(rolled(archetypeOf('own', knight)).description).toBe(knight.description)
})
