import { distractIntent, moveIntent, TAKE_COVER } from '@shared/encounter/tactical/intents'
import type { Intent } from '@shared/encounter/tactical/state'
import { modifiersText } from '@shared/rules/modifiers'
import { expect, test } from 'vitest'
import { CLAW, GIANT_SIZE, PISTOL, Scene, SWORD, type Who } from './scene'

const GIANT: Who = { Strength: 30, powers: [GIANT_SIZE], weapons: [CLAW] }
const declaring = (Ana: Who, Bo: Who = {}, map?: string) =>
  new Scene({ Ana, Bo }, { order: 'tactical', map }).do({ type: 'next-round' })
const declare = (scene: Scene, name: string, ...intents: Intent[]) =>
  scene.do({
    type: 'declare',
    plans: [{ fighterId: scene.id(name), plan: { intents, bonusDice: 0, secret: false } }],
  })
const declared = (scene: Scene, name: string) => scene.get(name).core.plan!.intents
const kinds = (scene: Scene, name: string) => declared(scene, name).map(({ kind }) => kind)
const resolve = { type: 'resolve' } as const

test('a move is declared where the attack needs one, resolves first, divides the roll, and is not carried over', () => {
  const scene = declaring({ weapons: [SWORD] }, { weapons: [PISTOL] }, 'Yard - Floor')
  expect([kinds(scene, 'Ana'), kinds(scene, 'Bo')]).toEqual([['move', 'attack'], ['attack']])
  scene.round({ Ana: 9, Bo: 20 }).do(resolve)
  expect([scene.get('Ana').zoneId, ...scene.playOut()]).toEqual(['Floor', 'Bo 20', 'Ana 4'])
  expect(kinds(scene.do({ type: 'next-round' }), 'Ana')).toEqual(['attack'])
})

test('a move is never skipped, however low the roll', () => {
  const scene = declaring({}, {}, 'Yard - Floor')
  declare(scene, 'Ana', { ...moveIntent('Floor'), adjustment: -50 })
  declare(scene, 'Bo').round({ Ana: 4 }).do(resolve)
  expect(scene.get('Ana').zoneId).toBe('Floor')
})

test('a shot loses 1 a step of range past short, and 1 for each 3 of cover, rounded up', () => {
  const scene = declaring({ weapons: [PISTOL] }, {}, 'Yard - Floor -sight- Catwalk (cover 2)')
  const blow = declare(scene, 'Bo', TAKE_COVER)
    .round({ Ana: 20, Bo: 10 })
    .do(resolve)
    .do(resolve)
    .last('blow')
  expect([blow.total, modifiersText(blow.modifiers)]).toEqual([16, 'Long range −2, Cover −2'])
})

test.each([
  [1, 18],
  [0, 20],
])('a distraction with a total of %i leaves the giant’s next attack at %i', (total, attack) => {
  const scene = declaring({}, GIANT)
  declare(scene, 'Ana', { ...distractIntent('f2', 2), adjustment: -10 })
    .round({ Ana: total, Bo: 20 })
    .pass()
  if (scene.acting) scene.do(resolve)
  declare(scene.do({ type: 'next-round' }), 'Ana')
    .round({ Bo: 20 })
    .do(resolve)
  expect([scene.last('blow').total, scene.get('Bo').distraction]).toEqual([attack, 0])
})

test('a structure takes the ordinary Wound test, as a target or from an epic miss', () => {
  const scene = declaring(GIANT).do({ type: 'add-structure', name: 'Mill', toughness: 35 })
  const [attack] = declared(scene, 'Ana') as [Intent]
  declare(scene, 'Ana', { ...attack, kind: 'smash', targetId: 's3' }, attack)
    .round({ Ana: 10, Bo: 20 })
    .pass()
  expect(scene.do(resolve).scores).toEqual([31, 35])
  expect(scene.margins(4).fight.structures[0]!.damage).toBe('breached')
  expect(scene.do(resolve).asking).toBe('offer-scenery')
})

test.each([
  [17, undefined],
  [16, 'offer-casualty'],
])('a shot of %i against 20, into a crowd, asks %s', (total, asking) => {
  const scene = declaring({ weapons: [PISTOL] }).do({ type: 'add-crowd', name: '', people: 5, toughness: 10 })
  expect(scene.round({ Ana: total, Bo: 20 }).pass().do(resolve).asking).toBe(asking)
})

test('shots are counted: an empty gun is reloaded for a turn, and the attack then goes on', () => {
  const scene = declaring({ weapons: [{ ...PISTOL, shots: 1 }] })
  const attack = { ...declared(scene, 'Ana')[0]!, adjustment: -9 }
  declare(declare(scene, 'Bo'), 'Ana', attack).round({ Ana: 5 }).do(resolve).do({ type: 'next-round' })
  expect(kinds(scene, 'Ana')).toEqual(['reload'])
  expect(scene.round({ Ana: 10 }).do(resolve).story.at(-1)).toBe('Ana reloads the Pistol.')
  expect(declared(scene.do({ type: 'next-round' }), 'Ana')).toEqual([attack])
  declare(scene, 'Ana', attack, attack).round({ Ana: 20 }).do(resolve)
  expect(scene.refused(resolve).reason).toBe('The Pistol is empty.')
})

test('against a giant, whoever cannot harm it distracts by default, and whoever can attacks', () => {
  const kinds = (Ana: Who) => declared(declaring(Ana, GIANT), 'Ana')!.map(({ kind }) => kind)
  expect([kinds({ weapons: [SWORD] }), kinds(GIANT)]).toEqual([['distract'], ['attack']])
})
