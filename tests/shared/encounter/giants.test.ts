import { Tactician } from '@shared/rehearsal/tactics'
import { expect, test } from 'vitest'
import { duel, GIANT_SIZE, Scene, SWORD } from './scene'

const GIANT = { Strength: 40, powers: [GIANT_SIZE] }

test('a giant in reserve crushes nothing', () => {
  const scene = new Scene({ Ana: {}, Car: { nature: 'vehicle' }, Ogg: { ...GIANT, arrives: 'called' } })
  scene.round({ Ana: 15, Car: 3 })
  expect(() => scene.do({ type: 'crush', fighterId: scene.id('Ogg'), targetId: scene.id('Car') })).toThrow(
    'Ogg is not there.',
  )
})

test.each([
  ['a giant', GIANT, 'distract'],
  ['a tank', { nature: 'vehicle' as const, Strength: 30 }, 'other'],
])('in a rehearsal, one who cannot harm %s', (_, foe, type) => {
  const { fight } = duel({ weapons: [SWORD] }, foe)
  expect(new Tactician().next(fight, true)).toMatchObject({ action: { type } })
})
