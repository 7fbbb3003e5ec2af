import { formOf } from '@shared/rules/profile'
import { expect, test } from 'vitest'
import { carrying } from '../../../src-renderer/encounters/fighter/edit-form'
import { CLAW, duel, KNIFE, traits } from '../../shared/encounter/scene'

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
