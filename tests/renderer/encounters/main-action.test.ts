import type { Attack, Choices } from '@shared/encounter/actions'
import type { Aim } from '@shared/encounter/aim'
import { wouldGoBefore } from '@shared/encounter/countdown/next-action'
import { strikeOf } from '@shared/encounter/strikes'
import { expect, test } from 'vitest'
import { mainAction, PASS } from '../../../src-renderer/encounters/turn/main-action'
import { CAST } from '../../shared/encounter/random-commands'
import { PISTOL, Scene, SWORD } from '../../shared/encounter/scene'

const onEnter = (scene: Scene, chosen: Choices = {}) =>
  mainAction(scene.fight, scene.get('Ana'), { target: scene.get('Bo'), chosen } as Aim).action

test('after a declared snap shot, Enter shoots', () => {
  const scene = new Scene({ Ana: { weapons: [SWORD, PISTOL] }, Bo: {} }, { order: 'phased' })
  scene.do({ type: 'open-with', fighterId: scene.id('Ana'), style: 'snap' }).round({ Ana: 15, Bo: 11 })
  expect(onEnter(scene)).toMatchObject({ weapon: PISTOL.name, style: 'snap' })
})

test('the two targets of a split burst share the better cover', () => {
  const scene = new Scene({ Ana: { weapons: [{ ...PISTOL, auto: true }] }, Bo: {}, Cy: {} })
  scene.round({ Ana: 15, Bo: 11, Cy: 3 })
  for (const [name, cover] of [
    ['Bo', 2],
    ['Cy', 5],
  ] as const)
    scene.do({ type: 'set-cover', fighterId: scene.id('Ana'), targetIds: [scene.id(name)], cover })
  const coverWith = (chosen: Choices) =>
    strikeOf(scene.fight, scene.get('Ana'), scene.get('Bo'), onEnter(scene, chosen) as Attack).how.cover
  expect([coverWith({ burst: 10 }), coverWith({ burst: 10, secondTargetId: scene.id('Cy') })]).toEqual([2, 5])
})

test('a split burst is whole again once its second target has fled', () => {
  const scene = new Scene({ Ana: { weapons: [{ ...PISTOL, auto: true }] }, Bo: {}, Cy: {} })
  scene.round({ Ana: 15, Bo: 11, Cy: 3 }).do({ type: 'leave', how: 'fled', fighterId: scene.id('Cy') })
  expect(onEnter(scene, { burst: 10, secondTargetId: scene.id('Cy') })).toMatchObject({
    burst: 10,
    secondTargetId: undefined,
  })
})

test('a declared snap shot does not bind a kaiju that has erupted and has no gun', () => {
  const kaiju = { ...CAST.Kai, weapons: [PISTOL], vitals: { primal: 5, celestial: 0 } }
  const scene = new Scene({ Ana: kaiju, Bo: {} }, { order: 'phased' })
  const fighterId = scene.id('Ana')
  scene.do({ type: 'open-with', fighterId, style: 'snap' }).round({ Ana: 9, Bo: 5 })
  scene.do({ type: 'erupt', fighterId })
  expect(scene.act(onEnter(scene)).asking).toBe('to-hit')
})

test('an attempt at a hold gives its own chance, which leaves out a Tie', () => {
  const scene = new Scene({ Ana: { Strength: 13 }, Bo: {} }).round({ Ana: 15, Bo: 11 })
  scene.act({ type: 'close', targetId: scene.id('Bo') }).margins(1)
  const aim = { target: scene.get('Bo'), chosen: { weapon: 'Wrestling', forHold: true } } as Aim
  expect(mainAction(scene.fight, scene.get('Ana'), aim).text).toBe('Take hold of Bo (72%)')
})

test.each([
  ['Ana', 'Bo'],
  ['Bo', 'Ana'],
])('the phased preview puts the winner of a tie first: %s', (winner, loser) => {
  const scene = new Scene({ Ana: {}, Bo: {} }, { order: 'phased' }).round({ Ana: 19, Bo: 9 })
  scene.get(winner).tiebreak = scene.get(loser).tiebreak + 1
  const previewed = wouldGoBefore(scene.get('Ana'), PASS, scene.get('Bo')) ? 'Ana' : 'Bo'
  expect([previewed, scene.pass().acting, scene.fight.count]).toEqual([winner, winner, 9])
})
