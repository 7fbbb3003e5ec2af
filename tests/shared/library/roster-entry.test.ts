import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { crowdingOf, suggestFighters, withDisguise, withWanted } from '@shared/library/roster-entry'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

const [thug, marta] = [person('Thug', {}, { role: 'extra' }), person('Marta', {}, { role: 'named' })]

test.each([
  ['492 thugs', null],
  ['493 thugs', 501],
  ['600 thugs', 608],
  ['300 thugs, 200 thugs', 508],
])('adding “%s” to 8 is never cut short, and past 500 is refused', (typed, tooMany) => {
  const world = new World(thug)
  const before = [newRosterEntry(thug, 'foes', { count: 8 })]
  const after = suggestFighters([thug], typed)[0]!.wanted.reduce(
    (roster, each) => withWanted(roster, each, 'foes'),
    before,
  )
  expect(crowdingOf(world, before, after)).toBe(
    tooMany && `A fight holds at most 500 fighters. That would make ${tooMany}, so nobody was added.`,
  )
})

test('a roster that is too long already can be cut down', () => {
  const lines = (count: number) => [
    newRosterEntry(thug, 'party', { count }),
    newRosterEntry(thug, 'foes', { count }),
  ]
  expect(crowdingOf(new World(thug), lines(400), lines(399))).toBeNull()
})

test('X4: an alias given to Marta in one encounter holds in another, and an extra’s stays on its line', () => {
  const world = new World(thug, marta)
  world.commit({
    put: [newEncounter('one', { roster: [newRosterEntry(marta, 'foes'), newRosterEntry(thug, 'foes')] })],
  })
  for (const [place, id] of ['Marta', 'Thug'].entries())
    for (const changes of [{ alias: 'Shadow' }, { hidden: true }])
      world.commit({ put: withDisguise(world.encounter('one'), place, world.character(id), changes) })
  world.start('two', ['Marta'], ['Thug'])
  expect(world.fight('two').fighters).toMatchObject([
    { hidden: true, alias: 'Shadow' },
    { hidden: false, alias: '' },
  ])
  expect(world.encounter('one').roster).toMatchObject([
    { hidden: false, alias: '' },
    { hidden: true, alias: 'Shadow' },
  ])
})
