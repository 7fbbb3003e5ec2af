import type { Action } from '@shared/encounter/actions'
import { nextCountAfter, thenOn } from '@shared/encounter/countdown/next-action'
import { burstsFor } from '@shared/encounter/strikes'
import { findArm } from '@shared/rules/combatant'
import type { Reload } from '@shared/rules/sheet'
import type { StyleId } from '@shared/rules/styles'
import { describe, expect, test } from 'vitest'
import { PISTOL, Scene, SWORD, weapon, type Setting, type Who } from './scene'

const gun = (reload: Reload) => weapon(reload, 12, { ranged: true, shots: 6, reload })
const ARMS = [SWORD, PISTOL, ...(['magazine', 'break', 'clip', 'hand', 'muzzle'] as const).map(gun)]

function phased(totals: { Ana: number; Bo: number }, ana: Who = {}, rules: Setting['rules'] = {}) {
  const scene = new Scene({ Ana: { weapons: ARMS, ...ana }, Bo: {} }, { order: 'phased', rules })
  const fired = ARMS.filter(({ shots }) => shots).map(({ name }) => ({ weapon: name, shots: 6 }))
  return scene.do({ type: 'overrule', fighterId: scene.id('Ana'), changes: { fired } }).round(totals)
}

const attack = (weapon: string, style: StyleId): Action => ({ type: 'attack', targetId: 'f2', weapon, style })
const reload = (weapon: string, cartridges?: number): Action => ({ type: 'reload', weapon, cartridges })

describe('lag', () => {
  test.each<[string, Action, number]>([
    ['a standard attack', attack('Sword', 'standard'), 10],
    ['a called shot', attack('Sword', 'called-head'), 13],
    ['an aggressive attack', attack('Sword', 'aggressive'), 8],
    ['a defensive attack', attack('Sword', 'defensive'), 14],
    ['a snap shot', attack('Pistol', 'snap'), 6],
    ['careful aim', attack('Pistol', 'aim'), 13],
    ['shouldering', { type: 'draw', weapon: 'Pistol', from: 'sling' }, 4],
    ['drawing', { type: 'draw', weapon: 'Pistol', from: 'holster' }, 6],
    ['digging out', { type: 'draw', weapon: 'Pistol', from: 'pocket' }, 10],
    ['a magazine', reload('magazine'), 10],
    ['a break action', reload('break'), 10],
    ['a clip', reload('clip'), 15],
    ['three cartridges', reload('hand', 3), 15],
    ['what the GM types', { type: 'other', text: 'shouts', lag: 3 }, 3],
  ])('%s is previewed and charged at its lag', (_name, action, lag) => {
    const scene = phased({ Ana: 19, Bo: 1 })
    expect(nextCountAfter(scene.fight, scene.get('Ana'), action)).toBe(19 - lag)
    expect(scene.act(action).get('Ana').turn.at).toBe(19 - lag)
  })

  test('a boost comes off each cartridge, and no lag falls below 2', () => {
    expect(phased({ Ana: 19, Bo: 1 }, { speed: 4 }).act(reload('hand', 3)).fight.count).toBe(13)
  })

  test('a boost cast in mid-round shortens the next lag and raises the next initiative', () => {
    const scene = phased({ Ana: 15, Bo: 1 }, { Prowess: 11 })
    scene.do({ type: 'overrule', fighterId: scene.id('Ana'), changes: { speed: 3 } })
    expect(scene.playOut()).toEqual(['Ana 15', 'Ana 8', 'Ana 1', 'Bo 1'])
    expect(scene.dice(5, 5).get('Ana').turn.initiative).toBe(14)
  })

  test('the simple order has only lag 10 and no styles', () => {
    const scene = phased({ Ana: 19, Bo: 1 }, { speed: 1 }, { simplePhased: true })
    expect(scene.refused(scene.actCommand(attack('Sword', 'aggressive'))).kind).toBe('forbidden')
    expect(scene.act(reload('muzzle')).get('Ana')).toMatchObject({ task: null, turn: { at: 10 } })
  })

  test('after a hold, lag counts from the phase of the action', () => {
    const scene = phased({ Ana: 19, Bo: 14 }, { Prowess: 11 }).hold()
    expect(scene.do({ type: 'step-in', fighterId: scene.id('Ana') }).playOut()).toEqual([
      'Ana 14',
      'Bo 14',
      'Ana 4',
      'Bo 4',
    ])
  })
})

describe('between rounds', () => {
  test('initiative is plus/minus in every style, and a total below 1 has no action', () => {
    const scene = new Scene({ Ana: { Prowess: 9 }, Bo: {} }, { order: 'phased', rules: { dice: 'middle' } })
    expect(scene.do({ type: 'next-round' }).dice(1, 10).dice(1, 10).playOut()).toEqual(['Bo 1'])
  })

  test('leftover lag is dropped', () => {
    expect(phased({ Ana: 2, Bo: 1 }).pass().pass().dice(5, 5).get('Ana').turn.initiative).toBe(10)
  })

  test('loading by hand carries on, over more than one round if need be', () => {
    const scene = phased({ Ana: 5, Bo: 1 }).act(reload('hand')).pass()
    expect(scene.dice(5, 5).dice(1, 10).playOut()).toEqual(['Bo 1'])
    expect(scene.dice(5, 5).dice(1, 10).playOut()).toEqual(['Bo 1'])
    expect(scene.dice(5, 5).dice(1, 10).playOut()).toEqual(['Ana 5', 'Bo 1'])
  })

  test.each(['overrule', 'update-sheet'] as const)('a reload ends when %s takes the gun away', (type) => {
    const scene = phased({ Ana: 19, Bo: 1 }).act(reload('muzzle'))
    const { id, characterId, sheet, task } = scene.get('Ana')
    expect(task).toMatchObject({ type: 'muzzle' })
    const unarmed = { ...sheet, weapons: [] }
    scene.do(
      type === 'overrule'
        ? { type, fighterId: id, changes: { sheet: unarmed } }
        : { type, characterId, sheet: unarmed, accept: true },
    )
    expect(scene.get('Ana').task).toBeNull()
  })

  test('a muzzle-loader takes five whole rounds', () => {
    const scene = phased({ Ana: 19, Bo: 1 }).act(reload('muzzle')).pass()
    for (let round = 2; round <= 6; round++) {
      expect(scene.get('Ana').fired).toContainEqual({ weapon: 'muzzle', shots: 6 })
      expect(scene.round({ Bo: 1 }).playOut()).toEqual(['Bo 1'])
    }
    expect(scene.round({ Ana: 5, Bo: 1 }).acting).toBe('Ana')
    expect(scene.get('Ana').fired).not.toContainEqual({ weapon: 'muzzle', shots: 6 })
  })

  test('an opening snap shot adds 1 to initiative, and binds the first attack', () => {
    const scene = new Scene({ Ana: { weapons: [PISTOL] }, Bo: {} }, { order: 'phased' }).do({
      type: 'next-round',
    })
    scene
      .do({ type: 'open-with', fighterId: scene.id('Ana'), style: 'snap' })
      .dice(5, 5)
      .dice(1, 10)
    expect(scene.fight.count).toBe(11)
    expect(scene.refused(scene.attackCommand('Bo', 'Pistol')).kind).toBe('forbidden')
    expect(scene.attack('Bo', 'Pistol', { style: 'snap' }).margins(-1).attack('Bo', 'Pistol').scores).toEqual(
      [10, 10],
    )
  })
})

describe('styles and stuns', () => {
  test('a style’s defence lasts until the next action', () => {
    const scene = phased({ Ana: 19, Bo: 15 }).act(attack('Sword', 'aggressive')).margins(-1)
    expect(scene.attack('Ana').scores).toEqual([10, 8])
    expect(scene.margins(-1).pass().attack('Ana').scores).toEqual([10, 10])
  })

  test('a stun leaves an action that is later already where it was', () => {
    const scene = phased({ Ana: 19, Bo: 18 }).act(attack('Sword', 'defensive')).margins(-1)
    expect(scene.attack('Ana').margins(1, 1, -1).get('Ana')).toMatchObject({ reeling: true, turn: { at: 5 } })
  })

  test('an action pushed below 1 is lost with nothing carried, and the −3 lasts until the victim acts', () => {
    const scene = phased({ Ana: 4, Bo: 6 }).attack('Ana').margins(1, 1, -1).dice(5, 5).dice(6, 5)
    expect([scene.get('Ana').turn.initiative, scene.attack('Ana').scores]).toEqual([10, [10, 7]])
    expect(scene.margins(-1).pass().get('Ana').reeling).toBe(false)
  })

  test('a victim with no action left takes the rest of the delay off the next initiative', () => {
    const scene = phased({ Ana: 8, Bo: 6 }).pass().attack('Ana').margins(1, 1, -1)
    expect(scene.dice(5, 5).get('Ana').turn.initiative).toBe(6)
  })

  test('a counterattack costs no lag', () => {
    const scene = phased({ Ana: 12, Bo: 15 })
      .attack('Ana')
      .margins(-4)
      .do({ type: 'counter', weapon: 'Sword' })
    expect(scene.margins(-1).playOut()).toEqual(['Ana 12', 'Bo 5', 'Ana 2'])
  })
})

test('by a setting, a style’s defence lasts the whole round', () => {
  const scene = phased({ Ana: 19, Bo: 5 }, {}, { stanceLasts: 'round' }).act(attack('Sword', 'aggressive'))
  expect(scene.margins(-1).pass().attack('Ana').scores).toEqual([10, 8])
})

test.each<[Action, string, string]>([
  [reload('hand', 2), 'then on 2', 'Ana: loads 2 into the hand.'],
  [reload('hand', 3), 'then −3 to initiative', 'Ana: loads 3 into the hand.'],
  [reload('hand'), 'then −18 to initiative', 'Ana reloads the hand.'],
  [reload('muzzle'), 'then in round 7', 'Ana begins to reload the muzzle.'],
])('a reload has its price beforehand, and the log says how much was loaded: %j', (action, price, told) => {
  const scene = phased({ Ana: 12, Bo: 5 })
  expect(thenOn(scene.fight, scene.get('Ana'), action)).toBe(price)
  expect(scene.do({ type: 'act', fighterId: 'f1', action }).story.at(-1)).toBe(told)
})

test('first aid says in which round the healer is free again', () => {
  const scene = phased(
    { Ana: 15, Bo: 5 },
    { vitals: { wounds: [{ severity: 'special', bleedsOutIn: 900 }] } },
  )
  const action: Action = { type: 'tend', targetId: 'f1' }
  expect(thenOn(scene.fight, scene.get('Ana'), action)).toBe('then in round 21')
  expect(scene.do({ type: 'act', fighterId: 'f1', action }).get('Ana').task?.through).toBe(20)
})

test.each([
  [0, [3, 5, 10]],
  [26, [3]],
  [28, []],
  [30, [3, 5, 10]],
])('with %i of 30 shots fired, the bursts on offer are %j', (shots, bursts) => {
  const scene = new Scene({
    Ana: { weapons: [weapon('Gun', 12, { ranged: true, auto: true, shots: 30 })] },
    Bo: {},
  })
  scene.do({ type: 'overrule', fighterId: 'f1', changes: { fired: [{ weapon: 'Gun', shots }] } })
  const ana = scene.get('Ana')
  expect(burstsFor(scene.fight, ana, findArm(ana, 'Gun', scene.fight.rules)!)).toEqual(bursts)
})

describe('what does not outlast its cause', () => {
  /** Ana has acted, and reels from a stun on phase 3 that is owed from her next initiative. */
  const delayed = () => {
    const scene = new Scene({ Ana: {}, Bo: {}, Cy: {} }, { order: 'phased' }).round({ Ana: 10, Bo: 3, Cy: 2 })
    scene.pass().attack('Ana').margins(1, 1, -1)
    expect(scene.get('Ana').turn.owed).toEqual({ phases: 7, reload: false })
    return scene
  }

  test.each([4, 7])('a Basic stun’s delay gives way to a stun by a margin of %i', (margin) => {
    expect(delayed().attack('Ana').margins(1, margin, -1).get('Ana').turn.owed).toBeNull()
  })

  test('a round that is let pass ends reeling and its delay, and less than a round does not', () => {
    const scene = delayed().do({ type: 'pass-time', seconds: 2 })
    expect(scene.get('Ana')).toMatchObject({ reeling: true, turn: { owed: { phases: 7 } } })
    scene.do({ type: 'pass-time', seconds: 3 })
    expect(scene.get('Ana')).toMatchObject({ reeling: false, turn: { owed: null } })
  })

  test('each round that is let pass pays 10 phases of a reload by hand', () => {
    const gun = { ...PISTOL, shots: 6, auto: true, reload: 'hand' } as const
    const scene = new Scene({ Ana: { weapons: [gun] }, Bo: {} }, { order: 'phased' }).round({
      Ana: 16,
      Bo: 3,
    })
    scene.attack('Bo', 'Pistol', { burst: 5 }).margins(-1).act({ type: 'reload', weapon: 'Pistol' })
    expect(scene.do({ type: 'pass-time', seconds: 3 }).get('Ana').turn.owed).toEqual({
      phases: 9,
      reload: true,
    })
    expect(scene.do({ type: 'pass-time', seconds: 300 }).get('Ana').turn.owed).toBeNull()
  })

  test.each([
    ['empty', { fired: [{ weapon: 'Pistol', shots: 1 }] }],
    ['put away', { stowed: ['Pistol'] }],
  ])('a gun that is %s gives no opening, and binds no attack', (_, changes) => {
    const scene = new Scene({ Ana: { weapons: [{ ...PISTOL, shots: 1 }] }, Bo: {} }, { order: 'phased' })
    const fighterId = scene.id('Ana')
    scene.do({ type: 'overrule', fighterId, changes }).do({ type: 'open-with', fighterId, style: 'snap' })
    scene.do({ type: 'next-round' }).dice(5, 5).dice(1, 10)
    expect(scene.fight.count).toBe(10)
    expect(scene.attack('Bo').asking).toBe('to-hit')
  })
})
