import type { Allegiance } from '@shared/encounter/alliances'
import { totalCasualties } from '@shared/encounter/crowds'
import { ORDERS } from '@shared/encounter/fight'
import { foesOf, isDecided, nameOf } from '@shared/encounter/roster'
import { strayTargets } from '@shared/encounter/scenery'
import { summarise } from '@shared/fights/summary'
import { describe, expect, test } from 'vitest'
import { CLAW, duel, GIANT_SIZE, PISTOL, Scene, type Who } from './scene'

const GIANT: Who = { Strength: 30, powers: [GIANT_SIZE], weapons: [CLAW] }

describe.each(ORDERS)('sides in the %s order', (order) => {
  const square = (allegiance: Allegiance) =>
    new Scene({ Ana: {}, Cy: { side: 'c' }, Bo: {} }, { order, sides: [{ id: 'c', name: 'c' }] }).do({
      type: 'set-allegiance',
      sideId: 'c',
      allegiance,
    })

  test('a neutral rolls nothing, is nobody’s foe and does not keep the fight open', () => {
    const scene = square('neutral').round({ Ana: 15, Bo: 11 })
    expect(foesOf(scene.fight, scene.get('Ana'))).toEqual([scene.get('Bo')])
    expect(isDecided(scene.setVitals('Bo', { down: 'dead' }).fight)).toBe(true)
    expect(summarise(scene.fight).outcome).toMatch(/^a held the field/)
  })

  test('allies hold the field together', () => {
    const scene = square({ allyId: 'a' }).round({ Ana: 15, Bo: 11, Cy: 9 }).restart()
    expect(foesOf(scene.fight, scene.get('Cy'))).toEqual([scene.get('Bo')])
    expect(isDecided(scene.setVitals('Bo', { down: 'dead' }).fight)).toBe(true)
    expect(summarise(scene.fight).outcome).toMatch(/^a and c held the field/)
  })

  test('a side that turns neutral loses its turns', () => {
    const scene = square('alone').round({ Cy: 19, Ana: 10, Bo: 8 })
    expect(scene.do({ type: 'set-allegiance', sideId: 'c', allegiance: 'neutral' }).playOut()).toEqual([
      'Ana 10',
      'Bo 8',
    ])
  })
})

test('40 people in a tower that is breached, then collapses: 12 casualties, then 24 in all', () => {
  const tower = { type: 'add-structure', name: 'Tower', toughness: 30, people: 40 } as const
  const scene = duel(GIANT).do(tower).do(tower)
  scene.act({ type: 'smash', targetId: 's4', weapon: 'Claw' }).margins(4)
  expect(scene.story.at(-1)).toBe('Ana leaves Tower 2 breached. That costs 12 casualties in Tower 2.')
  scene.do({ type: 'crush', fighterId: 'f1', targetId: 's4' }).margins(7)
  expect(totalCasualties(scene.fight)).toBe(24)
  expect(summarise(scene.fight)).toMatchObject({
    wreckage: ['Tower 2 (collapsed)'],
    casualties: ['Tower 2: 24 of 40'],
  })
})

const crowd = (zoneId?: string) =>
  ({ type: 'add-crowd', name: 'Dockers', people: 25, toughness: 10, zoneId }) as const

test('a blast costs 10%, 30% or 60% of those left, rounded up', () => {
  const scene = duel().do(crowd())
  const lost = [0, 1, 4, 7].map(
    (margin) => scene.do({ type: 'blast', crowdId: 'c3', rating: 12 }).margins(margin).last('blast').lost,
  )
  expect(lost).toEqual([0, 3, 7, 9])
  expect(scene.story.at(-1)).toBe('A blast leaves 9 casualties in Dockers.')
})

test('a shot into a crowd’s zone that fails by a Special margin offers one casualty', () => {
  const shot = (zoneId: string, margin: number) =>
    duel({ weapons: [PISTOL] }, {}, { map: 'Yard - Floor' })
      .do(crowd(zoneId))
      .attack('Bo', 'Pistol')
      .margins(margin)
  expect([shot('Floor', -3).asking, shot('Yard', -4).asking]).toEqual([undefined, undefined])
  const scene = shot('Floor', -4).restart().do({ type: 'hit-bystander', crowdId: 'c3' })
  expect([totalCasualties(scene.fight), scene.story.at(-1)]).toEqual([
    1,
    'Ana’s stray shot hits someone in Dockers.',
  ])
})

test('an epic miss offers what stands in the target’s zone first', () => {
  const scene = duel(GIANT, {}, { map: 'Yard - Floor' })
    .do({ type: 'add-structure', name: 'Gate', toughness: 30 })
    .do(crowd('Floor'))
  const [offer] = scene.attack('Bo', 'Claw').margins(-1).fight.steps
  expect(offer).toMatchObject({ type: 'offer-scenery', zoneId: 'Floor' })
  expect(strayTargets(scene.fight, 'Floor').map(({ id }) => nameOf(scene.fight, id))).toEqual([
    'Dockers',
    'Gate',
  ])
  expect(scene.do({ type: 'hit-scenery', structureId: 'c4' }).scores).toEqual([31, 10])
})
