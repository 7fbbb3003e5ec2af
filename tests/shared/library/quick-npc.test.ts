import { archetypeSchema, GENRES } from '@shared/campaign/archetype'
import { characterSchema, newCharacter } from '@shared/campaign/character'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { archetypeOf } from '@shared/library/archetypes/own'
import { STANDARD_ARCHETYPES } from '@shared/library/archetypes/standard'
import { newMember, reroll, rollGang } from '@shared/library/quick/gang'
import { rollNpc, type Recipe } from '@shared/library/quick/npc'
import { peakOf, POWER_LEVELS } from '@shared/library/quick/scale'
import { sheetWarnings } from '@shared/library/warnings'
import { powerLevel } from '@shared/rules/scores'
import { newWeapon } from '@shared/rules/sheet'
import { describe, expect, it } from 'vitest'

let seed = 0
const newSeed = () => ++seed
const member = () => newMember(`npc-${seed}`, newSeed)
const recipe = (name: string, fields: Partial<Recipe> = {}): Recipe => ({
  archetype: STANDARD_ARCHETYPES.find((each) => each.name === name)!,
  level: null,
  role: 'named',
  armoury: STANDARD_ARMOURY,
  ...fields,
})
const roll = (from: Recipe) => rollNpc('npc', from, member().seeds)

describe('quick NPCs', () => {
  it('come from at least 25 archetypes, in every genre', () => {
    expect(STANDARD_ARCHETYPES.length).toBeGreaterThanOrEqual(25)
    expect(new Set(STANDARD_ARCHETYPES.map(({ genre }) => genre))).toEqual(new Set(GENRES))
    for (const each of STANDARD_ARCHETYPES) expect(archetypeSchema.parse(each)).toEqual(each)
  })

  it.each([null, ...POWER_LEVELS])('are named, fit to save and within the rules at level %s', (level) => {
    for (const { name } of STANDARD_ARCHETYPES) {
      const npc = roll(recipe(name, { level }))
      expect(characterSchema.parse(npc)).toEqual(npc)
      expect(npc.name).toMatch(/^\p{Lu}\p{L}+/u)
      expect(sheetWarnings(npc), name).toEqual([])
    }
  })

  it.each(POWER_LEVELS.slice(0, -1))('have their best score at power level %i', (level) => {
    for (const { name } of STANDARD_ARCHETYPES) {
      expect(powerLevel(peakOf(roll(recipe(name, { level })))), name).toBe(powerLevel(level))
    }
  })

  it('keep a giant a giant at the lowest level', () => {
    expect(roll(recipe('Sky Terror', { level: 7 })).traits.Strength.score).toBe(26)
  })

  it.each([
    ['name', ['name']],
    ['traits', ['traits']],
    ['skills', ['skills']],
    ['weapons', ['weapons']],
    ['story', ['description', 'notes']],
  ] as const)('change only in their %s when that is rerolled', (part, fields) => {
    const [bandit, first] = [recipe('Bandit'), member()]
    const before = rollNpc('npc', bandit, first.seeds)
    const after = rollNpc('npc', bandit, reroll(bandit, first, part, newSeed)!.seeds)
    expect(after).not.toEqual(before)
    expect({ ...after, ...Object.fromEntries(fields.map((field) => [field, before[field]])) }).toEqual(before)
  })

  it('say when a part can come out only one way', () => {
    expect(reroll(recipe('Wolf'), member(), 'weapons', newSeed)).toBeNull()
  })

  it('differ within a gang, even from the same seeds', () => {
    const twins = rollGang(recipe('Outlaw'), Array(6).fill(member()))
    expect(new Set(twins.map(({ name }) => name)).size).toBe(6)
    expect(new Set(twins.map(({ description }) => description)).size).toBe(6)
    const gang = rollGang(recipe('Outlaw'), Array.from({ length: 6 }, member))
    expect(new Set(gang.map(({ traits }) => JSON.stringify(traits))).size).toBeGreaterThan(3)
  })

  it('can go by their archetype’s name', () => {
    expect(roll(recipe('Outlaw', { nameless: true })).name).toBe('Outlaw')
  })

  it('take their weapons from the campaign’s armory', () => {
    const teeth = newWeapon({ name: 'Teeth', using: 'Athletics', wound: { base: 'fixed', value: 20 } })
    expect(roll(recipe('Wolf', { armoury: { ...STANDARD_ARMOURY, weapons: [teeth] } })).weapons).toEqual([
      teeth,
    ])
  })

  it('keep the weapons of the GM’s own archetype, and none of its secrets', () => {
    const weapons = [newWeapon({ name: 'Sword', long: true })]
    const archetype = archetypeOf('own', newCharacter('x', { name: 'Reaver', weapons, notes: 'SECRET' }))
    const npc = roll(recipe('', { archetype }))
    expect(npc.weapons).toEqual(weapons)
    expect(JSON.stringify([archetype, npc])).not.toContain('SECRET')
  })
})
