import { conditionsOf } from '@shared/encounter/conditions'
import { closeIn } from '@shared/encounter/grappling'
import { Tactician } from '@shared/rehearsal/tactics'
import { expect, test } from 'vitest'
import { CAST } from './random-commands'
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

test('erupting into a giant breaks a person’s hold', () => {
  const scene = duel({}, { ...CAST.Kai, side: 'b', vitals: { primal: 5, celestial: 0 } })
  scene.act({ type: 'close', targetId: scene.id('Bo') }).margins(1)
  scene.attack('Bo', 'Wrestling', { forHold: true }).margins(1)
  expect(scene.get('Bo').heldBy).toBe(scene.id('Ana'))
  scene.do({ type: 'erupt', fighterId: scene.id('Bo') })
  expect(scene.get('Bo')).toMatchObject({ heldBy: null, grappling: [] })
})

test.each([
  ['knocked-out', ['Knocked out', 'Erupted', 'Giant']],
  ['dead', ['Dead']],
] as const)('an erupted kaiju that is %s', (down, seen) => {
  const eruption = { steeredBy: 'player', burnsIn: 300 } as const
  const scene = duel({}, { ...CAST.Kai, side: 'b', vitals: { primal: 5, eruption } })
  scene.setVitals('Bo', { down })
  expect(conditionsOf(scene.fight, scene.get('Bo')).map((status) => status.seen)).toEqual(seen)
})

test('coming down lets go of a giant', () => {
  const eruption = { steeredBy: 'gm', burnsIn: 300 } as const
  const scene = duel({ ...CAST.Kai, side: 'a', vitals: { primal: 5, celestial: 0, eruption } }, GIANT)
  const [ana, bo] = [scene.get('Ana'), scene.get('Bo')]
  closeIn(ana, bo)
  bo.heldBy = ana.id
  scene.do({ type: 'come-down', fighterId: ana.id }).do({ type: 'dictate', degree: 'basic' })
  expect(scene.get('Bo')).toMatchObject({ heldBy: null, grappling: [] })
})

test('a blow that leaves a structure no worse is not told as if it had done the damage', () => {
  const scene = duel(GIANT).do({ type: 'add-structure', name: 'Mill', toughness: 40 })
  const crush = (margin: number) =>
    scene.do({ type: 'crush', fighterId: 'f1', targetId: 's3' }).margins(margin).story.at(-1)
  expect([crush(4), crush(-7), crush(1), crush(4), crush(7)]).toEqual([
    'Ana leaves Mill breached.',
    ...Array(3).fill('Mill stands up to Ana.'),
    'Ana wrecks Mill.',
  ])
})
