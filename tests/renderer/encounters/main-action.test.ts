import { expect, test, vi } from 'vitest'
import type { Choices } from '../../../src-renderer/encounters/turn/held-choices'
import { mainAction } from '../../../src-renderer/encounters/turn/main-action'
import type { Aim } from '../../../src-renderer/encounters/turn/use-aim'
import { PISTOL, Scene, SWORD } from '../../shared/encounter/scene'

vi.mock('../../../src-renderer/state/bridge', () => ({ bridge: {} }))

const onEnter = (scene: Scene, chosen: Choices = {}) =>
  mainAction(scene.fight, scene.get('Ana'), { target: scene.get('Bo'), chosen } as Aim).action

test('after a declared snap shot, Enter shoots', () => {
  const scene = new Scene({ Ana: { weapons: [SWORD, PISTOL] }, Bo: {} }, { order: 'phased' })
  scene.do({ type: 'open-with', fighterId: scene.id('Ana'), style: 'snap' }).round({ Ana: 15, Bo: 11 })
  expect(onEnter(scene)).toMatchObject({ weapon: PISTOL.name, style: 'snap' })
})
