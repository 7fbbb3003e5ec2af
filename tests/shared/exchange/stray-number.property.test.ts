import type { Character } from '@shared/campaign/character'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { profileOf } from '@shared/rules/profile'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FUZZ_RUNS, FUZZ_SEED } from './any-character'
import { read } from './reading'

/** Ways to write each part of a block, all of which are read without a warning. */
const PARTS = [
  [
    'Prowess 15 (Reaction 13, Great Axes 16 (Hatchets +2))',
    'Prowess: Very Good (15)\nProwess(Swords): 16',
    'PRO 15, Swords +1, Reaction -2',
    '* Prowess 15\n  * Swords +1\n    * Short Swords 18',
    'Prowess 15 > Swords 16 > Rapiers 18',
  ],
  [
    'Strength 13 (Toughness 14)',
    'STR 13 ATH 12 AWA 11',
    'Strength = 13\nHerb Lore 9',
    'Strength - 13\nErupted Strength 38',
  ],
  [
    'Skills: Riding 13, First Aid 7',
    'Skills: Firearms 10 (Pistols 12); Law: 9',
    'Skills:\n- Riding 13\n- Firearms 14',
  ],
  [
    'Weapons: Sword',
    'Weapons: Sword, Knife; Assault Rifle',
    'Weapons: Sword STR+5 using Prowess',
    'Weapons: Pistol 14/15 point-impact ranged shots 6 reload clip',
    'Weapons: Pistol (2 shots), Knife epic',
    'Weapons: War Club STR + 3 / STR - 1 long using Prowess, epic',
    'Weapons: Dirk 10; Cosh stun 14, wound 9',
    'Weapons: Dirk (10 / 11, point impact)',
    'Weapons:\n- Revolver using Prowess\n- Knife 10/10 plain',
  ],
  [
    'Armor: 3 body, 1 head',
    'Armor: body 3, head 1',
    'Armor: 3',
    'Armor: 3/1',
    'Armor: 2 head',
    'Armor: Mail',
    'Armor: Heavy Coat',
    'Armor: Leather, Helmet',
    'Armor: Brigandine 4',
    'Armor: Brigandine 4, Steel cap 2',
    'Armor: none',
  ],
]

const lines = fc.tuple(...PARTS.map((ways) => fc.constantFrom(...ways))).map((parts) => parts.join('\n'))
const stray = fc.oneof(fc.integer({ min: 0, max: 25 }), fc.integer({ min: 26, max: 2000 })).map(String)

/** Every edge of a word, a number or a mark. */
const edgesOf = (text: string) => [
  ...new Set(
    [...text.matchAll(/[\p{L}-]+(?<=\p{L})|\d+|\S/gu)].flatMap(({ 0: token, index }) => [
      index,
      index + token.length,
    ]),
  ),
]

function figuresOf(character: Character) {
  const { traits, skills, weapons, armor, erupted } = character
  const attacks = profileOf(character, false, DEFAULT_RULES).arms.map(({ score }) => score)
  return { traits, skills, weapons, armor, erupted, attacks }
}

/** The lines, with a number put at one of `places`, that change a figure and get no warning. */
function silentChanges(text: string, number: string, places: number[]) {
  const clean = read(`Bo\n${text}`)
  expect([...clean.warnings, ...clean.problems]).toEqual([])
  const figures = JSON.stringify(clean.characters.map(figuresOf))
  return places
    .map((at) => `${text.slice(0, at)} ${number} ${text.slice(at)}`)
    .filter((strayed) => {
      const { characters, warnings, problems } = read(`Bo\n${strayed}`)
      return warnings.length + problems.length === 0 && JSON.stringify(characters.map(figuresOf)) !== figures
    })
}

test(
  'a stray number in a block changes no figure without a warning',
  { timeout: 60_000 + 100 * FUZZ_RUNS },
  () => {
    const property = fc.property(lines, stray, fc.nat(), (text, number, place) => {
      const edges = edgesOf(text)
      expect(silentChanges(text, number, [edges[place % edges.length]!])).toEqual([])
    })
    fc.assert(property, { seed: FUZZ_SEED, numRuns: 3 * FUZZ_RUNS })
  },
)

test.each(PARTS.flat())('nor at any place in %j', (part) => {
  const text = `Rogue 9\n${part}`
  expect(['2', '12'].flatMap((number) => silentChanges(text, number, edgesOf(text)))).toEqual([])
})
