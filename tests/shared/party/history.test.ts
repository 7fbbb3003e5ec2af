import type { Character } from '@shared/campaign/character'
import { deedChange } from '@shared/party/deeds'
import { historyEntry, scoreHistory } from '@shared/party/history'
import { produce } from 'immer'
import { expect, test } from 'vitest'
import { person, World } from './world'

function veteran(fields: Partial<Character> = {}) {
  const skills = [
    { name: 'Riding', score: 7, specialties: [{ name: 'Camels', offset: -1, specialties: [] }] },
  ]
  const world = new World(person('Ada', {}, { skills, ...fields }))
  world.commit({ put: [historyEntry('born', 'Ada', 0, { about: 'other', text: 'Born' })] })
  const edit = (change: (draft: Character) => unknown) => {
    const before = world.character('Ada')
    const after = produce(before, (draft) => void change(draft))
    const { put = [], remove } = scoreHistory(world, before, after)
    world.commit({ put: [after, ...put], remove })
  }
  return { world, edit }
}

test('typing a score makes one net line, and typing it back removes the line', () => {
  const { world, edit } = veteran()
  for (const score of [1, 14]) edit((ada) => (ada.traits.Prowess.score = score))
  expect(world.story('Ada')).toEqual(['Born', 'Prowess rose from 10 to 14'])
  for (const score of [1, 10]) edit((ada) => (ada.traits.Prowess.score = score))
  expect(world.story('Ada')).toEqual(['Born'])
})

test('a later raise is a line of its own', () => {
  const { world, edit } = veteran()
  edit((ada) => (ada.skills[0]!.score = 8))
  world.commit({ put: [{ ...world.get('settings', 'settings')!, clock: 90_000 }] })
  edit((ada) => (ada.skills[0]!.score = 9))
  expect(world.story('Ada')).toEqual(['Born', 'Riding rose from 7 to 8', 'Riding rose from 8 to 9'])
})

test('a specialty is told by its offset, and renaming or removing a skill tells nothing', () => {
  const { world, edit } = veteran()
  for (const offset of [-3, 2]) edit((ada) => (ada.skills[0]!.specialties[0]!.offset = offset))
  edit((ada) => (ada.skills[0]!.name = 'Ridin'))
  edit((ada) => ada.skills.pop())
  expect(world.story('Ada')).toEqual(['Born', 'Riding(Camels) rose from −1 to +2'])
})

test('the longest name still makes a line that can be saved', () => {
  const { world, edit } = veteran({ skills: [{ name: 'x'.repeat(200), score: 5, specialties: [] }] })
  edit((ada) => (ada.skills[0]!.score = 4))
  expect(world.story('Ada')[1]).toMatch(/x fell from 5 to 4$/)
})

test('an extra gets no line, but someone with no history yet does', () => {
  const extra = veteran({ role: 'extra' })
  const newcomer = veteran()
  newcomer.world.commit({ remove: ['born'] })
  for (const { edit } of [extra, newcomer]) edit((ada) => (ada.traits.Rogue.score = 12))
  expect([extra.world.story('Ada'), newcomer.world.story('Ada')]).toEqual([
    ['Born'],
    ['Rogue rose from 10 to 12'],
  ])
})

test('awards of Karma at one time add up to one line, whatever is spent in between', () => {
  const world = new World(person('Ada'))
  const karma = (by: number, text?: string) =>
    world.commit(
      deedChange(
        world,
        world.character('Ada'),
        ({ vitals }) => {
          vitals.karma += by
          return text ? { about: 'karma', text } : undefined
        },
        world.newId(),
      ),
    )
  karma(1)
  karma(1)
  expect(world.story('Ada')).toEqual(['Gained 2 Karma'])
  karma(-1, 'Spent Karma')
  karma(1)
  expect(world.story('Ada')).toEqual(['Gained 3 Karma', 'Spent Karma'])
})
