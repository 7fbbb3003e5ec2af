import { elapse, eventsWithin } from '@shared/party/clock'
import { moveCountdown, newCountdown } from '@shared/party/countdowns'
import { scoreGrid, totalsOf } from '@shared/party/grid'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { pathName } from '@shared/rules/scores'
import { newSheet } from '@shared/rules/sheet'
import { viewSchema } from '@shared/view'
import { expect, test } from 'vitest'
import { DAWN, person, World } from './world'

const rapiers = { name: 'Rapiers', offset: 1, specialties: [] }
const fencer = (id: string, name: string, specialties = [rapiers]) =>
  person(
    id,
    {},
    {
      traits: {
        ...newSheet().traits,
        Prowess: { score: 12, specialties: [{ name, offset: 2, specialties }] },
      },
    },
  )
const ana = { ...fencer('Ana', 'Swords'), skills: [{ name: 'Sailing', score: 13, specialties: [] }] }

test('the grid has one row for a score however it is spelt, and a parent stands in for a specialty', () => {
  const rows = scoreGrid([ana, fencer('Bo', 'sword', [])], DEFAULT_RULES)
  expect(
    rows
      .slice(6)
      .map(({ path, cells }) => [pathName(path), ...cells.map(({ score, own }) => (own ? score : [score]))]),
  ).toEqual([
    ['Prowess(Swords(Rapiers))', 15, [14]],
    ['Prowess(Swords)', 14, 14],
    ['Sailing', 13, [null]],
  ])
  expect(totalsOf(ana)).toEqual({ Traits: 62, Specialties: 3, Skills: 13 })
})

test('an event happens once, when the clock reaches it', () => {
  const world = new World()
  world.commit({ put: [{ kind: 'event', id: 'ferry', name: 'The ferry leaves', at: DAWN + 1800 }] })
  expect(eventsWithin(world, 1799)).toEqual([])
  const { settings, news } = elapse(world, 1800, world.newId)
  expect(news).toEqual(['Day 1, 08:30: The ferry leaves.'])
  world.commit({ put: [settings] })
  expect(elapse(world, 60, world.newId).news).toEqual([])
})

test('a countdown runs out once, with its last segment', () => {
  const at = (filled: number) => newCountdown('alarm', { name: 'Alarm', segments: 4, filled })
  expect(moveCountdown(at(2), { filled: 3 }).news).toEqual([])
  expect(moveCountdown(at(3), { filled: 4 }).news).toEqual(['The countdown has run out: Alarm.'])
  expect(moveCountdown(at(4), { filled: 5 })).toEqual({ change: { put: [at(4)], remove: [] }, news: [] })
})

test('a view that was stored on the Party screen opens on Table', () => {
  expect(
    viewSchema.parse({ screen: 'party', characterId: null, encounterId: null, noteId: null }).screen,
  ).toBe('table')
})
