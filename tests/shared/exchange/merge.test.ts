import { newCharacter, type Character } from '@shared/campaign/character'
import { arrivalsOf, overwrittenBy, recordsFor, warningsFor, type OnDuplicate } from '@shared/exchange/merge'
import { writeExport } from '@shared/exchange/write-export'
import { newWound } from '@shared/rules/injury'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'
import { read } from './reading'

const vitals = newVitals({ wounds: [newWound('basic')], karma: 3 })
const zoe = newCharacter('zoe', { name: 'Zoë', portraitId: 'old', vitals })

function imported(source: string | Uint8Array, choice: OnDuplicate, library: Character[] = [zoe]) {
  let last = 0
  const arrivals = arrivalsOf([read(source).imported], library)
  return recordsFor(
    arrivals.map((arrival) => [arrival, arrival.twin ? choice : 'keep-both']),
    library,
    () => `new${++last}`,
  )
}

const TEXT = 'zoe\nSTR 14\nPrimal: 2\n\nAl\nSTR 9'

test('I3: skipping adds only the newcomers', () => {
  expect(imported(TEXT, 'skip')).toMatchObject([{ id: 'new1', name: 'Al' }])
})

test('I3: replacing keeps the id, and what text cannot say', () => {
  expect(imported(TEXT, 'replace')[0]).toMatchObject({
    id: 'zoe',
    portraitId: 'old',
    traits: { Strength: { score: 14 } },
    vitals: { ...vitals, primal: 2 },
  })
})

test('I3: keeping both gives the newcomer the first free number', () => {
  const library = [zoe, newCharacter('second', { name: 'Zoë (2)' })]
  expect(imported('Zoë\nSTR 14', 'keep-both', library)).toMatchObject([{ id: 'new1', name: 'Zoë (3)' }])
})

test('namesakes pair off in order, so none is replaced twice', () => {
  const library = ['a', 'b'].map((id) => newCharacter(id, { name: 'Guard' }))
  const records = imported('Name,STR\nGuard,1\nGuard,2\nGuard,3', 'replace', library)
  expect(records.map(({ id }) => id)).toEqual(['a', 'b', 'new1'])
})

test('JSON finds a renamed character by id, and a shared portrait comes once, under a new id', () => {
  const characters = [
    newCharacter('zoe', { name: 'Queen', portraitId: 'old' }),
    newCharacter('al', { portraitId: 'old' }),
  ]
  const portraits = [{ kind: 'portrait', id: 'old', dataUrl: 'data:image/png;base64,AAAA' } as const]
  expect(imported(writeExport({ characters, portraits, others: [] }, 'json'), 'replace')).toMatchObject([
    { id: 'zoe', name: 'Queen', portraitId: 'new1', vitals: { wounds: [] } },
    { id: 'new2', portraitId: 'new1' },
    { kind: 'portrait', id: 'new1' },
  ])
})

const bruna = newCharacter('bruna', {
  name: 'Bruna',
  role: 'player',
  tags: ['docker'],
  description: 'A foreman.',
  gear: 'Cargo hook',
  player: 'Sam',
  notes: 'Her brother is a thief.',
})
const arrivalOf = (source: string | Uint8Array) => arrivalsOf([read(source).imported], [bruna])[0]!

test('a player’s bare stat block leaves their role and all that the GM wrote', () => {
  expect(imported('Bruna\nSTR 16', 'replace', [bruna])).toEqual([
    { ...bruna, traits: { ...bruna.traits, Strength: { score: 16, specialties: [] } } },
  ])
  expect(overwrittenBy(arrivalOf('Bruna\nSTR 16'))).toEqual([])
})

test('what the import does state is taken, and named beforehand', () => {
  const text = 'Bruna\nRole: extra\nTags: docker\nNotes: Reformed.'
  expect(imported(text, 'replace', [bruna])).toMatchObject([{ role: 'extra', notes: 'Reformed.' }])
  expect(overwrittenBy(arrivalOf(text))).toEqual(['role', 'GM notes'])
})

test('JSON exported without GM notes does not wipe them', () => {
  const json = writeExport({ characters: [{ ...bruna, notes: '' }], portraits: [], others: [] }, 'json')
  expect(imported(json, 'replace', [bruna])).toEqual([bruna])
})

test.each([
  ['Name,PRO\nAl,140', ['Prowess is 140: the scale ends at 25.']],
  ['Al\nStrength 40', ['Strength is 40: over 25 needs Giant Size.']],
  ['Al\nStrength 40\nPowers: Giant Size', []],
])('a score above the scale is a warning: %j', (source, messages) => {
  expect(arrivalOf(source).warnings.map(({ message }) => message)).toEqual(messages)
})

test('replacing warns of a lost nature and form', () => {
  const powers = [{ name: 'Giant Size', cost: 0, text: '' }]
  const { traits, armor } = zoe
  const world = new World(
    person('Juno', {}, { nature: 'kaiju', powers, erupted: { traits, armor, weapons: [] } }),
    person('Bo'),
  )
  const [arrival] = arrivalsOf([read('Juno\nKarma: 5').imported], world.all('character'))
  expect(warningsFor(arrival!, 'skip')).toEqual([])
  expect(warningsFor(arrival!, 'replace').map(({ message }) => message)).toEqual([
    'Replacing also overwrites the library’s nature, powers and erupted form.',
  ])
})

test('a replacement names the scores and gear that it would drop', () => {
  const full = 'Al\nPRO 15 (Swords 16)\nSkills: Riding 12, Sailing 9\nWeapons: Sword; Knife\nArmor: 2 body'
  const library = read(full).imported.found.map(({ character }) => character)
  const warned = (text: string) =>
    warningsFor(arrivalsOf([read(text).imported], library)[0]!, 'replace').map(({ message }) => message)
  expect(warned('Al\nPRO 16\nSkills: Sailing 12\nWeapons: Knife')).toEqual([
    'Replacing drops the library’s armor, Swords, Riding and Sword.',
  ])
  expect(warned(full.replace('15', '16'))).toEqual([])
})

test('a replacement names a weapon and its specialty once, and counts those past the eighth', () => {
  const full = 'Al\nPRO 15 (Axe 16)\nWeapons: Axe\nSkills: A 9, B 9, C 9, D 9, E 9, F 9, G 9, H 9, I 9'
  const library = read(full).imported.found.map(({ character }) => character)
  const [warning] = warningsFor(arrivalsOf([read('Al\nPRO 15').imported], library)[0]!, 'replace')
  expect(warning!.message).toBe('Replacing drops the library’s Axe, A, B, C, D, E, F, G and 2 more.')
})

test('a nameless character comes back from a table as a duplicate', () => {
  const nameless = newCharacter('x')
  const csv = writeExport({ characters: [nameless], portraits: [], others: [] }, 'csv')
  expect(arrivalsOf([read(csv).imported], [nameless])[0]!.twin).toBe(nameless)
})

test('a weapon’s specialty that follows another trait is read as written, with a warning', () => {
  const [tom] = read('Tom\nProwess 15\nSTR 13 ATH 12\nSwords +3').imported.found
  expect(tom!.character.traits.Athletics.specialties).toMatchObject([{ name: 'Swords' }])
  expect(tom!.warnings).toMatchObject([{ message: expect.stringContaining('Write Prowess(Swords)') }])
})

function warningsOnReplacing(twin: Character, source: string) {
  const [arrival] = arrivalsOf([read(source).imported], [twin])
  return warningsFor(arrival!, 'replace').map(({ message }) => message)
}

test('replacing a kaiju warns of its powers, its erupted form’s parts and what goes back to the default', () => {
  const [mira] = read(
    'Mira\nSpeed: 3\nInitiative: awareness\nPowers: Giant Size; Fog (cost 2)\nManifestation: summoned\nErupted Strength 38 (Toughness 44)\nErupted Weapons: Giant Claw\nErupted Armor: 4',
  ).characters
  expect(warningsOnReplacing(mira!, 'Mira\nProwess 13\nPowers: Giant Size\nErupted Strength 38')).toEqual([
    'Replacing drops the library’s Fog, erupted armor, erupted Toughness and erupted Giant Claw.',
    'Replacing also overwrites the library’s speed, source of initiative and manifestation.',
  ])
})

test('replacing from JSON warns of the wounds and Karma that it lacks', () => {
  const vitals = newVitals({ karma: 4, wounds: [{ severity: 'special', bleedsOutIn: null }] })
  const ana = newCharacter('ana', { name: 'Ana', vitals })
  expect(warningsOnReplacing(ana, JSON.stringify({ name: 'Ana', traits: ana.traits }))).toEqual([
    'Replacing also overwrites the library’s wounds and Karma.',
  ])
})

test('replacing warns of the traits that go back to 10, and names a twin who is spelt otherwise', () => {
  const library = read('Hùng\nPRO 6, STR 8, WIL 17').characters
  const [arrival] = arrivalsOf([read('Name\tWIL\nHưng\t15').imported], library)
  expect(warningsFor(arrival!, 'replace').map(({ message }) => message)).toEqual([
    'This replaces “Hùng”.',
    'Replacing sets Prowess and Strength to 10.',
  ])
})

test.each([
  ['Zoë', ['zoe', 'new']],
  ['Someone else', ['new', 'new']],
])('from JSON, one deleted character takes back the place that encounters keep for %s', (name, ids) => {
  const { imported } = read(writeExport({ characters: [zoe], portraits: [], others: [] }, 'json'))
  const chosen = arrivalsOf([imported, imported], []).map((arrival) => [arrival, 'keep-both'] as const)
  expect(
    recordsFor(chosen, [], () => 'new', [
      { characterId: 'zoe', name },
      { characterId: 'zoe', name: 'As she fought' },
    ]).map(({ id }) => id),
  ).toEqual(ids)
})

test.each([
  [
    'Weapons: Longbow 13/15',
    ['“Longbow” has its own ratings, so it is a melee weapon unless “ranged” follows them.'],
  ],
  ['Weapons: Rifle 17/19 ranged; Rifle 9/9 melee; Rifle shots 8', []],
  ['Athletics 10 (Dodge 16)', ['A fight ignores Dodge: the rules call it Dodging.']],
  ['Athletics 10 (Dodge 16, Dodging 12)', []],
])('the preview warns where a fight would not go as meant: %s', (line, messages) => {
  const [arrival] = arrivalsOf([read(`Al\nSTR 9\n${line}`).imported], [])
  expect(arrival!.warnings.map(({ message }) => message)).toEqual(messages)
})

test.each([
  [[], [0, 0, 1]],
  [['Al'], [0, 0, 1]],
  [
    ['Al', 'Al'],
    [0, 0, 0],
  ],
])('a name that comes twice is pointed out, unless the library’s %j pairs both', (names, counts) => {
  const library = names.map((name, index) => ({ ...bruna, id: `${index}`, name }))
  const arrivals = arrivalsOf([read('Al\nSTR 9\n\nBo\nSTR 9').imported, read('AL\nSTR 8').imported], library)
  expect(arrivals.map(({ warnings }) => warnings.map(({ message }) => message))).toEqual(
    counts.map((count) => Array(count).fill('Someone else in this import has the same name.')),
  )
  expect(arrivals.map(({ repeats }) => Number(repeats))).toEqual(counts)
})

test('a namesake is pointed out before one who is paired by id', () => {
  const characters = [{ ...bruna, id: 'other' }, bruna]
  const { imported } = read(writeExport({ characters, portraits: [], others: [] }, 'json'))
  const warned = arrivalsOf([imported], [bruna]).map(({ warnings }) =>
    warnings.some(({ message }) => /same name/.test(message)),
  )
  expect(warned).toEqual([true, false])
})

test('replacing never ends a secret, from text or from a file that knows nothing of it', () => {
  const library = [{ ...zoe, secret: true, alias: 'The Widow' }]
  for (const source of [TEXT, writeExport({ characters: [zoe], portraits: [], others: [] }, 'json')])
    expect(imported(source, 'replace', library)[0]).toMatchObject({
      id: 'zoe',
      secret: true,
      alias: 'The Widow',
    })
})
