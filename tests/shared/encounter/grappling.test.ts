import { newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'
import { duel, PISTOL, Scene, SPEAR, type Who } from './scene'

const closed = (ana: Who = {}, bo: Who = {}) => {
  const scene = duel(ana, bo)
  return scene.act({ type: 'close', targetId: scene.id('Bo') }).margins(1)
}

/** Ana holds Bo, who acts next; Cy looks on. */
const holding = () => {
  const scene = new Scene({ Ana: {}, Bo: {}, Cy: {} }).round({ Ana: 15, Bo: 10, Cy: 5 })
  scene.act({ type: 'close', targetId: scene.id('Bo') }).margins(1)
  return scene.attack('Bo', 'Wrestling', { forHold: true }).margins(1)
}

test('a Tie fails to close, and ends the action', () => {
  const scene = duel()
  scene.act({ type: 'close', targetId: scene.id('Bo') }).margins(0)
  expect([scene.acting, scene.get('Ana').grappling]).toEqual(['Bo', []])
})

test('breaking away parts both, and lets the winner act at once', () => {
  const scene = closed().pass()
  scene.act({ type: 'break-away', targetId: scene.id('Ana') }).margins(1)
  expect([scene.acting, scene.get('Ana').grappling, scene.get('Bo').grappling]).toEqual(['Bo', [], []])
})

test('in grappling range a long weapon is −3, and a gun counts as at short range', () => {
  expect(closed({}, { weapons: [SPEAR] }).attack('Bo').scores).toEqual([10, 7])
  expect(closed({ weapons: [PISTOL] }).attack('Bo', 'Pistol', { range: 'point-blank' }).scores).toEqual([
    10, 10,
  ])
})

test('Wrestling attacks and defends only in grappling range', () => {
  const strong = { Strength: 14 }
  expect(closed(strong, strong).attack('Bo', 'Wrestling').scores).toEqual([14, 14])
  const apart = duel(strong, strong)
  expect(apart.refused(apart.attackCommand('Bo', 'Wrestling')).reason).toBe(
    'Wrestling needs grappling range.',
  )
  expect(apart.attack('Bo').scores).toEqual([10, 10])
})

test('a hold takes the place of damage, and the held can only try to escape, at the cost of the action', () => {
  const scene = holding()
  expect(scene.refused(scene.attackCommand('Ana')).reason).toBe('Bo is held, and can only try to escape.')
  scene.act({ type: 'escape' }).margins(1)
  expect([scene.get('Bo').heldBy, scene.acting, scene.last('wound')]).toEqual([null, 'Cy', undefined])
})

test('the held defend at −3', () => {
  expect(holding().act({ type: 'escape' }).margins(0).attack('Bo').scores).toEqual([10, 7])
})

test('a hold ends when its holder is stunned', () => {
  expect(holding().pass().attack('Ana').margins(1, 1, -1).get('Bo').heldBy).toBeNull()
})

test('a hold ends when its holder attacks someone else, but not the held', () => {
  const nextRound = () => holding().pass().pass().round({ Ana: 15, Bo: 10, Cy: 5 })
  expect(nextRound().attack('Cy').get('Bo').heldBy).toBeNull()
  expect(nextRound().attack('Bo').get('Bo').heldBy).not.toBeNull()
})

test('a hold is told as a hold, and a second one takes over from the first', () => {
  const scene = new Scene({ Ana: {}, Bo: {}, Cy: {} }).round({ Bo: 15, Cy: 10, Ana: 5 })
  const seize = () =>
    scene
      .act({ type: 'close', targetId: scene.id('Ana') })
      .margins(1)
      .attack('Ana', 'Wrestling', { forHold: true })
      .margins(4)
  expect(seize().story.at(-1)).toBe('Bo takes hold of Ana.')
  expect(seize().story.at(-1)).toBe('Cy takes over the hold on Ana.')
  expect(scene.get('Ana').heldBy).toBe(scene.id('Cy'))
})

test('a hold breaks off a muzzle-loader’s reload, so the held get their turn to escape', () => {
  const musket = { ...PISTOL, shots: 1, reload: 'muzzle' } as const
  const scene = duel({ weapons: [musket] }, {}, { order: 'phased' })
  scene.attack('Bo', 'Pistol').margins(-1).pass().act({ type: 'reload', weapon: 'Pistol' })
  scene.act({ type: 'close', targetId: scene.id('Ana') }).margins(1)
  scene.attack('Ana', 'Wrestling', { forHold: true }).margins(1)
  expect(scene.round({ Ana: 9, Bo: 5 }).acting).toBe('Ana')
  expect(scene.get('Ana')).toMatchObject({ task: null, fired: [{ weapon: 'Pistol', shots: 1 }] })
})

test('someone whose work of an earlier round is broken off by a hold rolls as a newcomer', () => {
  const scene = duel({ vitals: { wounds: [newWound('special')] } })
  scene.act({ type: 'tend', targetId: 'f1' }).pass().round({ Bo: 15 })
  scene
    .act({ type: 'close', targetId: 'f1' })
    .margins(1)
    .attack('Ana', 'Wrestling', { forHold: true })
    .margins(1)
  expect([scene.totals({ Ana: 9 }).acting, scene.fight.round]).toEqual(['Ana', 2])
})
