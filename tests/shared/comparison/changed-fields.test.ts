import { newCharacter } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { asShown } from '@shared/comparison/as-shown'
import { changedFields, otherChangedParts } from '@shared/comparison/changed-fields'
import { newWound } from '@shared/rules/injury'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

const lines = (before: object, now: object) =>
  changedFields(before, now).map((each) => `${each.field}: ${each.before} → ${each.now}`)
const skilled = (...names: string[]) => ({
  skills: names.map((name) => ({ name, score: name.length, specialties: [] })),
})

test('a difference names the list item, and shows long text from where it changes', () => {
  const long = 'word '.repeat(50)
  const before = { skills: [{ name: 'Riding', topScore: 12 }], notes: `${long}old` }
  expect(changedFields(before, { skills: [{ name: 'Riding', topScore: 14 }], notes: `${long}new` })).toEqual([
    { field: 'skills › Riding › top score', before: '12', now: '14' },
    {
      field: 'notes',
      before: '…word word word old',
      now: '…word word word new',
      passages: [
        { in: 'both', text: `… ${'word '.repeat(11)}` },
        { in: 'before', text: 'old' },
        { in: 'now', text: 'new' },
      ],
    },
  ])
})

test('an item that is taken out, added or moved does not seem to change its neighbours', () => {
  const before = { ...skilled('Firearms', 'Law', 'Riding'), tags: ['a', 'b'] }
  expect(lines(before, { ...skilled('Law', 'Riding'), tags: ['c', 'a', 'b'] })).toEqual([
    'skills › Firearms: present → none',
    'tags › c: none → present',
  ])
  expect(lines(skilled('Law', 'Riding'), skilled('Riding', 'Law'))).toEqual([
    'skills: another order → this order',
  ])
})

test('the parts that differ beyond the listed few are named', () => {
  const before = newCharacter('a', { ...skilled(...'ABCDEFG'), tags: ['docker'], notes: 'A secret.' })
  expect(changedFields(before, newCharacter('a'))).toHaveLength(6)
  expect(otherChangedParts(before, newCharacter('a'))).toEqual(['skills', 'tags', 'notes'])
})

test('a clock, a wound, a portrait and a fight are told without inner figures or ids', () => {
  expect(lines(newSettings(''), { ...newSettings(''), clock: 86_400 })).toEqual([
    'clock: Day 1, 08:00 → Day 2, 00:00',
  ])
  const hurt = newCharacter('a', { portraitId: 'p1', vitals: newVitals({ wounds: [newWound('special')] }) })
  const campaign = new RecordSet([])
  expect(lines(asShown(newCharacter('a'), campaign), asShown(hurt, campaign))).toEqual([
    'portrait: none → present',
    'wounds: none → special (900 seconds to live)',
  ])

  const world = new World(person('Ada'), person('Bo'))
  world.start('Brawl', ['Ada'], ['Bo'])
  const before = world.encounter('Brawl')
  world.overrule('Brawl', 'f1', { karma: 1 })
  expect(lines(before, world.encounter('Brawl'))).toEqual([
    'fight: as it was then → as it is',
    'entries in the log: 1 → 2',
  ])
})
