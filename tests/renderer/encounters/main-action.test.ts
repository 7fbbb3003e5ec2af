import { expect, test } from 'vitest'
import { mainAction } from '../../../src-renderer/encounters/turn/main-action'
import type { Aim } from '../../../src-renderer/encounters/turn/use-aim'
import type { Choices } from '../../../src-renderer/fights/held-choices'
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
  const covers = { [scene.id('Bo')]: 2, [scene.id('Cy')]: 5 }
  expect(onEnter(scene, { burst: 10, covers })).toMatchObject({ cover: 2 })
  expect(onEnter(scene, { burst: 10, covers, secondTargetId: scene.id('Cy') })).toMatchObject({ cover: 5 })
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
  scene.do({ type: 'erupt', fighterId }).margins(1)
  expect(scene.act(onEnter(scene)).asking).toBe('to-hit')
})

test('an attempt at a hold gives its own chance, which leaves out a Tie', () => {
  const scene = new Scene({ Ana: { Strength: 13 }, Bo: {} }).round({ Ana: 15, Bo: 11 })
  scene.act({ type: 'close', targetId: scene.id('Bo') }).margins(1)
  const aim = { target: scene.get('Bo'), chosen: { weapon: 'Wrestling', forHold: true } } as Aim
  expect(mainAction(scene.fight, scene.get('Ana'), aim).text).toBe('Take hold of Bo (72%)')
})
