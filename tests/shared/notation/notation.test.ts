import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImport } from '@shared/exchange/read-import'
import { structureWarnings } from '@shared/library/warnings'
import { readStockArmor } from '@shared/notation/stock-armor'
import { readStructure } from '@shared/notation/structure'
import { withTypedPowers } from '@shared/notation/typed-powers'
import { withTypedScores } from '@shared/notation/typed-scores'
import { readWeapon, writeWeapon } from '@shared/notation/typed-weapons'
import { newSheet, newWeapon } from '@shared/rules/sheet'
import { describe, expect, test } from 'vitest'
import { read } from '../exchange/reading'

const armoury = {
  ...STANDARD_ARMOURY,
  weapons: [
    newWeapon({
      name: 'Long Knife',
      stun: { base: 'fixed', value: 11 },
      wound: { base: 'fixed', value: 11 },
    }),
    newWeapon({ name: 'Mark 4', ranged: true }),
  ],
}

function readRating(text: string) {
  const reading = readWeapon(`Pike ${text}`, armoury)
  return 'value' in reading ? reading.value.stun : null
}

function readCell(column: string, text: string) {
  const reading = readImport(`Name\t${column}\nAda\t${text}`, armoury)
  if ('problem' in reading) throw new Error(reading.problem)
  return reading.value.found[0]?.character
}

describe('a rating', () => {
  test.each([
    ['14', { base: 'fixed', value: 14 }],
    ['STR+5', { base: 'strength', value: 5 }],
    ['strength – 1', { base: 'strength', value: -1 }],
    ['Str', { base: 'strength', value: 0 }],
    ['+2', { base: 'strength', value: 2 }],
    ['', null],
    ['13.5', null],
    ['STR 5', null],
    ['1000', null],
  ])('%j', (text, rating) => expect(readRating(text)).toEqual(rating))
})

describe('a weapon', () => {
  test.each([
    ['Sword STR+5 using Swords', 'Sword STR+5 using Swords'],
    ['Sword (Str + 5)', 'Sword STR+5'],
    ['Sword: +5', 'Sword STR+5'],
    ['Sword - STR+5', 'Sword STR+5'],
    ['Cudgel STR+3/-1', 'Cudgel STR+3/STR-1'],
    ['Dirk 10', 'Dirk 10/10'],
    ['Dirk (10 / 11, point impact, using Knives)', 'Dirk 10/11 point-impact using Knives'],
    ['Dirk, Wound 12, Stun 9', 'Dirk 9/12'],
    ['Dirk 9 stun, 12 wound', 'Dirk 9/12'],
    ['Dirk 9, wound 12', 'Dirk 9/12'],
    ['Dirk 9/12 wound', 'Dirk 9/12'],
    ['Dirk 12 wound/9', 'Dirk 9/12'],
    ['Dirk 12, stun: 9', 'Dirk 9/12'],
    ['Dirk stun 9/12', 'Dirk 9/12'],
    ['Dirk 12 wound 9 stun', 'Dirk 9/12'],
    ['Cudgel STR+4, wound STR', 'Cudgel STR+4/STR+0'],
    ['Bow (ranged, 12/13)', 'Bow 12/13 ranged'],
    ['Bow 12/13 using Bows, ranged', 'Bow 12/13 ranged using Bows'],
    ['Pike STR+4 long using Prowess(Polearms)', 'Pike STR+4 long using Polearms'],
    ['Fist STR using PRO', 'Fist STR+0 using Prowess'],
    ['Long Sword STR+6', '"Long Sword" STR+6'],
    ['Stun Baton 16/4', '"Stun Baton" 16/4'],
    ['“Colt 45” 14/15 ranged', '"Colt 45" 14/15 ranged'],
    ['Colt .45 14/15 ranged', '"Colt .45" 14/15 ranged'],
    ['AK-47 16/17 AUTO 30 shots reload magazine', '"AK-47" 16/17 auto shots 30 reload magazine'],
    ['Glock 9mm 13 shots: 17', '"Glock 9mm" 13/13 shots 17'],
    ['long knives', '"Long Knife" 11/11'],
    ['Long Knife epic using Knives', '"Long Knife" 11/11 epic using Knives'],
    ['Mark 4', '"Mark 4" STR+0 ranged'],
  ])('%s', (text, written) => {
    const reading = readWeapon(text, armoury)
    expect('value' in reading ? writeWeapon(reading.value) : reading).toBe(written)
  })

  test.each([
    ['Spoon', /not in the armory/],
    ['Dirk 10 12', /slash/],
    ['Dirk 10/11/12', /two ratings at most/],
    ['Dirk stun 10 stun 12', /given twice/],
    ['Dirk 10.5', /not a whole number/],
    ['Dirk 10 poisoned', /“poisoned” is neither/],
    ['Gun 14 reload slowly', /no way to reload/],
    ['Gun 14 shots 0', /at least 1/],
    ['Gun 14 using Pistols 15', /without its number/],
    ['14/15', /starts with its name/],
    ['', /Type one weapon/],
  ])('%j is refused', (text, problem) => {
    expect(readWeapon(text, armoury)).toEqual({ problem: expect.stringMatching(problem) })
  })
})

test.each([
  ['Sword 5', /write STR\+5/],
  ['Dirk (2)', /hurts almost nobody/],
  ['Colt 45', /part of its name/],
  ['Needle 5/5', /^$/],
  ['Dirk 10', /^$/],
])('an unlikely lone rating is pointed out: %s', (text, warning) => {
  expect(read(`Ada\nWeapons: ${text}`).warnings.join()).toMatch(warning)
})

test.each([
  ['Mail', { body: 4, head: 3 }],
  ['Mail 3', { body: 3, head: 0 }],
  ['Mail, 2 head', { body: 4, head: 2 }],
  ['Mail (head 2)', { body: 4, head: 2 }],
  ['Steel cap, 2 head', { body: 0, head: 2 }],
  ['3, no head', undefined],
  ['3 (head bare)', undefined],
  ['50%', undefined],
])('the armor %j is read in full, or refused', (text, armor) => {
  expect(readCell('Armor', text)?.armor).toEqual(armor)
})

describe('scores', () => {
  const riding = { name: 'Riding', score: 13, specialties: [] }
  const firearms = {
    name: 'Firearms',
    score: 10,
    specialties: [{ name: 'Pistols', offset: 2, specialties: [] }],
  }

  test.each([
    'Riding 13, Firearms 10 (Pistols 12)',
    'Riding: 13; Firearms = 10 [Pistols +2].',
    'Riding １３，Firearms ١٠（Pistols ＋２）',
    'Riding [b]13[/b], Firearms 10 → Pistols 12',
    'Riding - 13, Firearms – 10 (Pistols - 12)',
    'Riding (13) and Firearms (10), Pistols +2',
    'Riding 13.0 (Professional) | Firearms(Pistols) 12 | Firearms: Journeyman (10)',
  ])('%s', (text) => expect(readCell('Skills', text)?.skills).toEqual([riding, firearms]))

  test('in parentheses a plain number is a score and a signed one an offset', () => {
    const character = readCell('Prowess', '15 (Swords 16 (Rapiers +2), Reaction −2)')
    expect(character?.traits.Prowess.specialties).toEqual([
      { name: 'Swords', offset: 1, specialties: [{ name: 'Rapiers', offset: 2, specialties: [] }] },
      { name: 'Reaction', offset: -2, specialties: [] },
    ])
  })

  test.each([
    ['Riding', /has no score/],
    ['Riding +3', /not an offset/],
    ['Riding 13,5', /needs a name/],
    ['Riding: high', /“high” is not a score/],
    ['Riding 13 (Camels 14', /never closed/],
    ['Riding 13 when sober', /“when sober” after “Riding”/],
    ['Riding 13 (camels)', /“camels” after “Riding”/],
    ['Area 51 Lore 4', /Put a comma before “Lore”/],
    ['Riding 1000', /limit of 999/],
    [`${'A 1 ('.repeat(9)}A 1${')'.repeat(9)}`, /nest at most 8/],
    [`${'x'.repeat(201)} 3`, /limit of 200 characters/],
  ])('%j is refused', (text, problem) => {
    expect(withTypedScores(newSheet(), text, 'skill')).toEqual({ problem: expect.stringMatching(problem) })
  })
})

test.each([
  ['Lamellar 4 body, 2 head', 'Lamellar', 4, 2],
  ['Lamellar, body 4 and head 2', 'Lamellar', 4, 2],
  ['Lamellar 4, 2 head', 'Lamellar', 4, 2],
  ['Cuirass 4, 2', 'Cuirass', 4, 2],
  ['Helm head 3', 'Helm', 0, 3],
  ['Mk 2 5 body', 'Mk 2', 5, 0],
  ['Type 3 1 head', 'Type 3', 0, 1],
  ['Plate 6, head 4', 'Plate', 6, 4],
  ['Plate 6 body, head 4', 'Plate', 6, 4],
  ['Lamellar 4 torso / 2 head', 'Lamellar', 4, 2],
  ['Lamellar (4 body, 2 head)', 'Lamellar', 4, 2],
  ['Vest Mk 2, 1 head', 'Vest Mk 2', 0, 1],
  ['Full body 4', 'Full body', 4, 0],
  ['Boar Head 3/1', 'Boar Head', 3, 1],
  ['Scale: 4 body, 2 head', 'Scale', 4, 2],
  ['Scale: 4/2', 'Scale', 4, 2],
  ['Scale head 2, body 4', 'Scale', 4, 2],
  ['Scale 2 head 4 body', 'Scale', 4, 2],
  ['Brigandine, body 4', 'Brigandine', 4, 0],
  ['Kevlar 29 4 body', 'Kevlar 29', 4, 0],
  ['Full body 4, 2 head', 'Full body', 4, 2],
  ['First class 4 body, 2 head', 'First class', 4, 2],
  ['body 4', '', 4, 0],
  ['Brigandine 4 2', 'Brigandine', 4, 2],
  ['Rags -1', 'Rags', -1, 0],
  ['Rags - 1', 'Rags', 1, 0],
  ['Tower 150', 'Tower', 150, 0],
  ['Scale ４/２', 'Scale', 4, 2],
  ['Kevlar (level 3)', 'Kevlar (level 3)', 1, 0],
  ['Power suit Mk 2', 'Power suit Mk 2', 1, 0],
  ['Power suit Mk 3 6/4', 'Power suit Mk 3', 6, 4],
  ['Bronze +4/+2', 'Bronze', 4, 2],
  ['Buff coat (2/0)', 'Buff coat', 2, 0],
  ['3/1', '', 3, 1],
])('the armory reads %s', (line, name, body, head) => {
  expect(readStockArmor(line)).toEqual({ name, body, head })
})

test.each([
  ['Brigandine 3.5', /not a whole number/],
  ['Brigandine 3,5', /not clear/],
  ['Mail 3, Helmet 2', /one armor at a time/],
])('the armory does not take %s for a name', (line, problem) => {
  expect(() => readStockArmor(line)).toThrow(problem)
})

test('a power typed on a sheet has its cost, and is never there twice', () => {
  const giant = [{ name: 'Giant Size', cost: 0, text: '' }]
  expect(withTypedPowers(giant, 'Tide Call (cost 3); Fog ２')).toEqual({
    value: [...giant, { name: 'Tide Call', cost: 3, text: '' }, { name: 'Fog', cost: 2, text: '' }],
  })
  expect(withTypedPowers(giant, 'giant-sized')).toEqual({ problem: '“Giant Size” is on the sheet already.' })
})

test.each([
  ['Tower 50', 'Tower', 50],
  ['Tower (50)', 'Tower', 50],
  ['Shed, Toughness 12', 'Shed', 12],
  ['Pier 3', 'Pier 3', null],
  ['"Pier 39"', 'Pier 39', null],
  ['B52', 'B52', null],
])('the structure %s', (line, name, toughness) => expect(readStructure(line)).toEqual({ name, toughness }))

test('a structure’s Toughness off the scale is warned of', () => {
  expect([50, 350].flatMap((toughness) => structureWarnings({ name: 'Tower', toughness }))).toEqual([
    'Tower has Toughness 350: the scale runs from 1 to 50.',
  ])
})
