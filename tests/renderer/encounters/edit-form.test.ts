import { formOf } from '@shared/rules/profile'
import { expect, test } from 'vitest'
import { carrying, withoutWeapon } from '../../../src-renderer/encounters/fighter/edit-form'
import { CLAW, duel, KNIFE, PISTOL, Scene, traits } from '../../shared/encounter/scene'

test.each([
  ['a borrowed weapon leaves none', [], []],
  ['its own leaves those of the small form', [CLAW], [KNIFE]],
])('taking from an erupted fighter %s', (_, weapons, left) => {
  const scene = duel({
    nature: 'kaiju',
    weapons: [KNIFE],
    erupted: { traits: traits({ Strength: 30 }), weapons, armor: { body: 0, head: 0 } },
    vitals: { primal: 5, eruption: { steeredBy: 'gm', burnsIn: 300 } },
  })
  expect(formOf(carrying(scene.get('Ana'), []), true).weapons).toEqual(left)
})

test('two borrowed weapons can be taken one after the other', () => {
  const ana = duel({
    nature: 'kaiju',
    weapons: [KNIFE, CLAW],
    erupted: { traits: traits({ Strength: 30 }), weapons: [], armor: { body: 0, head: 0 } },
    vitals: { primal: 5, eruption: { steeredBy: 'gm', burnsIn: 300 } },
  }).get('Ana')
  expect(formOf(carrying({ ...ana, sheet: carrying(ana, [CLAW]) }, []), true).weapons).toEqual([])
})

test('taking away the empty one of two guns leaves the other as it was', () => {
  const gun = { ...PISTOL, shots: 6 }
  const scene = new Scene({ Ana: { weapons: [gun, gun] }, Bo: {} })
  const fired = [
    { weapon: 'Pistol', shots: 6 },
    { weapon: 'Pistol (2)', shots: 1 },
  ]
  scene.do({ type: 'overrule', fighterId: 'f1', changes: { fired, stowed: ['Pistol'] } })
  scene.do({
    type: 'overrule',
    fighterId: 'f1',
    changes: withoutWeapon(scene.get('Ana'), 0, scene.fight.rules),
  })
  expect(scene.get('Ana')).toMatchObject({ fired: [{ weapon: 'Pistol', shots: 1 }], stowed: [] })
})
