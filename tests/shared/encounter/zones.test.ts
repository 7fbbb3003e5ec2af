import type { Attack } from '@shared/encounter/actions'
import { oddsFrom } from '@shared/encounter/map/foresight'
import { stepToward } from '@shared/encounter/map/reach'
import { likelyTarget } from '@shared/encounter/roster'
import type { TestStep } from '@shared/encounter/steps'
import { likelyArm } from '@shared/encounter/strikes'
import { modifiersText } from '@shared/rules/modifiers'
import { newWound } from '@shared/rules/injury'
import { describe, expect, test } from 'vitest'
import { CLAW, duel, GIANT_SIZE, mapOf, PISTOL, recruit, Scene, SWORD, type Who } from './scene'

const map = 'Yard - Floor -sight- Catwalk (cover 2); Floor -way- Office'
const SHOOTER: Who = { Prowess: 15, weapons: [PISTOL] }
const GIANT: Who = { Strength: 30, powers: [GIANT_SIZE], weapons: [CLAW] }
const to = (zoneId: string) => ({ type: 'move', zoneId }) as const
const gunfight = (setting = {}) => duel(SHOOTER, { ...SHOOTER, zoneId: 'Catwalk' }, { map, ...setting })
const sums = ({ fight }: Scene) => {
  const { acting, resisting } = (fight.steps[0] as TestStep).test
  return `${modifiersText(acting)} against ${modifiersText(resisting)}`
}

describe('range and cover', () => {
  test('Pistols 15 in the Yard has 13 against 16, 28%, on the Catwalk; the shot back is long, with no cover', () => {
    const scene = gunfight()
    const { action } = scene.attackCommand('Bo', 'Pistol')
    expect(oddsFrom(scene.fight, 'f1', action as Attack, 'Yard')!.hit).toBeCloseTo(0.28, 12)
    expect(oddsFrom(scene.fight, 'f1', action as Attack, 'Office')).toBeNull()
    expect(sums(scene.act(action))).toBe('Prowess +15, Cover −2 against Long range +16')
    expect(sums(scene.margins(-1).attack('Ana', 'Pistol'))).toBe('Prowess +15 against Long range +16')
  })

  test('a zone gives no cover against a shot from inside it, and taking cover does, until one moves', () => {
    const scene = gunfight().do({ type: 'put', id: 'f1', zoneId: 'Catwalk' }).act({ type: 'take-cover' })
    expect(sums(scene.attack('Ana', 'Pistol'))).toBe('Prowess +15, Taking cover −2 against Dodging +10')
    expect(sums(scene.do({ type: 'put', id: 'f1', zoneId: 'Floor' }))).toBe(
      'Prowess +15 against Medium range +13',
    )
  })

  test('the range over so many borders is a setting', () => {
    expect(gunfight({ rules: { rangeOverTwoBorders: 'extreme' } }).attack('Bo', 'Pistol').scores).toEqual([
      13, 19,
    ])
  })

  test('there is no shot through a door, unless the GM gives a range', () => {
    const scene = gunfight().do({ type: 'put', id: 'f2', zoneId: 'Office' })
    expect(scene.refused(scene.attackCommand('Bo', 'Pistol')).reason).toBe('Ana has no line of sight to Bo.')
    expect(scene.attack('Bo', 'Pistol', { range: 'medium' }).scores).toEqual([15, 13])
  })

  test.each([
    ['f1', [13, 13]],
    ['f2', [15, 13]],
  ])('the GM’s range and cover stand until %s moves', (id, scores) => {
    const scene = gunfight().attack('Bo', 'Pistol', { range: 'point-blank', cover: 0 }).restart()
    expect(scene.scores).toEqual([18, 10])
    expect(scene.do({ type: 'put', id, zoneId: 'Floor' }).scores).toEqual(scores)
  })
})

describe('moving', () => {
  const apart = (setting = {}) =>
    new Scene({ Ana: { weapons: [SWORD] }, Bo: { zoneId: 'Floor' } }, { map, ...setting }).round({
      Ana: 16,
      Bo: 3,
    })

  test('a swordsman on 16 in the Yard moves, and attacks on the Floor on 11', () => {
    const scene = apart()
    expect(scene.refused(scene.attackCommand('Bo', 'Sword')).reason).toBe('Bo is out of Ana’s reach.')
    scene.act(to('Floor'))
    expect([scene.acting, scene.fight.count, scene.story.at(-1)]).toEqual(['Ana', 11, 'Ana moves to Floor.'])
    expect(scene.attack('Bo', 'Sword').asking).toBe('to-hit')
  })

  test('a second move takes the action, for that round only', () => {
    const scene = apart().act(to('Floor')).act(to('Office'))
    expect(scene.acting).toBe('Bo')
    expect(scene.pass().totals({ Ana: 16, Bo: 3 }).act(to('Floor')).fight.count).toBe(11)
  })

  test('in the phased order, moving and taking cover have lag 6', () => {
    expect(apart({ order: 'phased' }).act(to('Floor')).act({ type: 'take-cover' }).fight.count).toBe(4)
  })

  test('it crosses one border that is a way, and needs a map', () => {
    const scene = apart()
    expect(scene.refused(scene.actCommand(to('Office'))).kind).toBe('forbidden')
    expect(scene.act(to('Floor')).refused(scene.actCommand(to('Catwalk'))).kind).toBe('forbidden')
    const plain = duel()
    expect(plain.refused(plain.actCommand({ type: 'take-cover' })).reason).toBe('This fight has no map.')
  })

  test('grappling needs the same zone and must be left first, but the GM’s placing ends it', () => {
    const scene = apart()
    const close = { type: 'close', targetId: 'f2' } as const
    scene.refused(scene.actCommand(close))
    scene.act(to('Floor')).act(close).margins(1)
    expect(scene.refused(scene.actCommand(to('Yard'))).reason).toBe('Ana must leave grappling range first.')
    scene.do({ type: 'put', id: 'f2', zoneId: 'Yard' })
    expect([scene.get('Ana').grappling, scene.acting, scene.fight.count]).toEqual([[], 'Ana', 11])
  })

  test('a holder who must move to strike does not interrupt', () => {
    const scene = apart()
      .hold()
      .act({ type: 'other', text: 'shouts' })
      .do({ type: 'step-in', fighterId: 'f1' })
    scene.refused(scene.attackCommand('Bo', 'Sword'))
    expect(scene.act(to('Floor')).story.slice(-2)).toEqual(['Ana moves to Floor.', 'Bo: shouts'])
  })

  test('first aid needs the same zone, and stops when the patient leaves it', () => {
    const scene = apart().setVitals('Bo', { wounds: [newWound('special')] })
    const tend = { type: 'tend', targetId: 'f2' } as const
    scene.refused(scene.actCommand(tend))
    expect(scene.act(to('Floor')).act(tend).get('Ana').task).not.toBeNull()
    expect(scene.act(to('Yard')).get('Ana').task).toBeNull()
  })

  test('once the fight is decided, a healer walks to the patient', () => {
    const scene = apart().setVitals('Bo', { wounds: [newWound('special')], down: 'knocked-out' })
    scene.do({ type: 'first-aid', fighterId: 'f1', patientId: 'f2' })
    expect([scene.asking, scene.get('Ana').zoneId]).toEqual(['first-aid', 'Floor'])
  })

  test.each<[string, Who, string, string | undefined]>([
    ['a sword goes by the door', { weapons: [SWORD] }, 'Office', 'Floor'],
    ['a sword has no way up', { weapons: [SWORD] }, 'Catwalk', undefined],
    ['a pistol stays', SHOOTER, 'Catwalk', undefined],
    ['a pistol goes to find a line', SHOOTER, 'Office', 'Floor'],
    ['a giant goes until it reaches', GIANT, 'Catwalk', 'Floor'],
  ])('the next step toward the target: %s', (_name, who, zoneId, step) => {
    const scene = duel(who, { zoneId }, { map })
    const [ana, bo] = [scene.get('Ana'), scene.get('Bo')]
    expect(stepToward(scene.fight, ana, bo, likelyArm(scene.fight, ana, bo))?.id).toBe(step)
  })
})

test('a giant reaches over any border, and only whom it strikes can strike back, until either moves', () => {
  const cast = { Maw: { ...GIANT, zoneId: 'Floor' }, Bo: { zoneId: 'Catwalk' }, Cy: {} }
  const scene = new Scene(cast, { map }).round({ Maw: 19, Cy: 15, Bo: 10 })
  expect(scene.attack('Bo', 'Claw').margins(-4).asking).toBe('offer-counter')
  scene.do({ type: 'decline' }).refused(scene.attackCommand('Maw'))
  scene.pass().do({ type: 'put', id: 'f1', zoneId: 'Yard' }).do({ type: 'put', id: 'f1', zoneId: 'Floor' })
  scene.refused(scene.attackCommand('Maw'))
  expect(scene.pass().totals({ Maw: 19, Cy: 1, Bo: 1 }).act(to('Catwalk')).get('Maw').zoneId).toBe('Catwalk')
})

test('a counterattack needs reach', () => {
  const scene = duel({}, { zoneId: 'Floor' }, { map })
  expect(scene.do({ ...scene.attackCommand('Bo'), force: true }).margins(-4).asking).toBeUndefined()
})

test('newcomers, and those whose zone has gone, start in their side’s first zone; the nearest foe is the default', () => {
  const scene = new Scene({ Ana: {}, Bo: { zoneId: 'Office' }, Cy: { zoneId: 'Floor' } }, { map })
  const zones = () => scene.fight.fighters.map(({ zoneId }) => zoneId)
  expect(likelyTarget(scene.fight, scene.get('Ana'))).toBe(scene.get('Cy'))
  scene.do({ type: 'put', id: 'f2', zoneId: 'Catwalk' }).do({ type: 'add', recruits: [recruit('Di')] })
  expect(zones()).toEqual(['Yard', 'Catwalk', 'Floor', 'Office'])
  scene.do({ type: 'set-map', map: mapOf('Floor - Office') })
  expect(zones()).toEqual(['Floor', 'Office', 'Floor', 'Office'])
})
