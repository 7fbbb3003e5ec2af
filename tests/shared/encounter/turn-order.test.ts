import { describe, expect, test } from 'vitest'
import { ORDERS } from '@shared/encounter/fight'
import { isDecided } from '@shared/encounter/roster'
import { upcoming } from '@shared/encounter/timeline'
import { newWound } from '@shared/rules/injury'
import { recruit, Scene, SWORD, weapon } from './scene'

describe.each(ORDERS)('in the %s order', (order) => {
  const tactical = order === 'tactical'
  const totals = { Ana: 18, Bo: 14, Cy: 14, Di: 9 }
  /** Bo is acting, and wins the tie with Cy by his score. */
  const four = () =>
    new Scene({ Ana: {}, Bo: { Prowess: 11 }, Cy: { side: 'a' }, Di: {} }, { order }).round(totals).pass()
  const remove = (scene: Scene, name: string) => scene.do({ type: 'remove', fighterId: scene.id(name) })

  test('T1: removing someone else leaves the turn where it is, and removing the actor passes it on', () => {
    const scene = four()
    expect(remove(scene, 'Ana').acting).toBe('Bo')
    expect(remove(scene, 'Bo').acting).toBe('Cy')
  })

  test('T1: removing the last to act ends the round once', () => {
    const scene = four()
    remove(scene, 'Ana').pass().pass()
    expect(scene.acting).toBe('Di')
    remove(scene, 'Di').playOut()
    if (tactical) scene.do({ type: 'next-round' })
    expect([scene.fight.round, scene.fight.seconds]).toEqual([2, 3])
  })

  test('T2: newcomers leave the actor acting and the clocks still, and act only if their moment is to come', () => {
    const scene = four().setVitals('Di', { wounds: [newWound('special')] })
    scene
      .do({ type: 'add', recruits: [recruit('Early', { Prowess: 11 }), recruit('Late')] })
      .totals({ Early: 20, Late: 5 })
    expect(scene.acting).toBe('Bo')
    expect(scene.get('Di').vitals.wounds[0]!.bleedsOutIn).toBe(900)
    const turns = upcoming(scene.fight).map(({ fighter, at }) => `${fighter.sheet.name} ${at}`)
    expect(turns.filter((turn) => !turn.startsWith('Ana'))).toEqual(['Bo 14', 'Cy 14', 'Di 9', 'Late 5'])
  })

  test('T3: two tied fighters swapped by hand stay swapped after a restart', () => {
    const scene = four()
    scene.do({ type: 'swap', fighterId: scene.id('Bo'), otherId: scene.id('Cy') }).restart()
    expect(scene.playOut().slice(0, 3)).toEqual(['Cy 14', 'Bo 14', 'Di 9'])
  })

  test('T5: with everyone knocked out the fight is decided, and rounds go on one at a time', () => {
    const scene = four()
    for (const name of scene.labels) scene.setVitals(name, { down: 'knocked-out' })
    expect([isDecided(scene.fight), scene.acting, scene.fight.round]).toEqual([true, null, 1])
    expect(scene.do({ type: 'next-round' }).fight.round).toBe(2)
  })

  test('T6: someone who is out is skipped, and their bleeding clock still runs', () => {
    const scene = new Scene({ Ana: { Prowess: 25 }, Bo: {}, Cy: { side: 'a' } }, { order })
    scene.setVitals('Ana', { down: 'knocked-out', wounds: [newWound('exceptional')] })
    expect(scene.round({ Bo: 9, Cy: 8 }).playOut()).toEqual(['Bo 9', 'Cy 8'])
    expect(scene.round({ Bo: 9, Cy: 8 }).acting).toBe('Bo')
    expect(scene.get('Ana').vitals.wounds[0]!.bleedsOutIn).toBe(297)
  })

  test('T7: copy numbers are never given twice, and a lone or renamed fighter has none', () => {
    const scene = new Scene({ Ana: {}, Bandit: { role: 'extra', count: 3 } }, { order })
    remove(scene, 'Bandit 2').do({ type: 'add', recruits: [recruit('Bandit', { role: 'extra' })] })
    expect(scene.restart().labels).toEqual(['Ana', 'Bandit 1', 'Bandit 3', 'Bandit 4'])
    scene.do({ type: 'overrule', fighterId: scene.id('Bandit 3'), changes: { renamed: 'Scar' } })
    expect(remove(scene, 'Bandit 1').labels).toEqual(['Ana', 'Scar', 'Bandit'])
  })

  test('reinforcements come in their round or when called, and keep the fight open only in the first case', () => {
    const scene = new Scene({ Ana: {}, Bo: { arrives: 2 }, Cy: { arrives: 'called' }, Di: {} }, { order })
    scene.round({ Ana: 9, Di: 8 }).do({ type: 'leave', fighterId: scene.id('Di'), how: 'fled' })
    expect([isDecided(scene.fight), scene.playOut()]).toEqual([false, ['Ana 9']])
    expect(scene.round({ Ana: 9, Bo: 8 }).get('Cy').presence).toBe('waiting')
    scene.do({ type: 'leave', fighterId: scene.id('Bo'), how: 'surrendered' })
    expect(isDecided(scene.fight)).toBe(true)
    expect(
      scene
        .do({ type: 'call-in', fighterIds: [scene.id('Cy')] })
        .totals({ Cy: 7 })
        .playOut(),
    ).toEqual(['Ana 9', 'Cy 7'])
  })

  test('a tie goes to the higher score, then to a player character, then to a fair roll-off', () => {
    const cast = { Npc: {}, Twin: {}, Player: { role: 'player' }, Quick: { Prowess: 11 } } as const
    const orders = Array.from({ length: 200 }, (_, seed) =>
      new Scene(cast, { order, seed }).round({ Npc: 9, Twin: 9, Player: 9, Quick: 9 }).playOut().join(),
    )
    const npcFirst = orders.filter((each) => each === 'Quick 9,Player 9,Npc 9,Twin 9').length
    const twinFirst = orders.filter((each) => each === 'Quick 9,Player 9,Twin 9,Npc 9').length
    expect(npcFirst + twinFirst).toBe(200)
    expect(Math.abs(npcFirst - twinFirst)).toBeLessThan(45)
  })
})

describe.each(['standard', 'phased'] as const)('holds and counterattacks in the %s order', (order) => {
  const held = () => {
    const scene = new Scene({ Ana: { weapons: [SWORD] }, Bo: {}, Cy: {} }, { order }).round({
      Ana: 10,
      Bo: 8,
      Cy: 6,
    })
    return scene
      .hold()
      .attack('Ana')
      .do({ type: 'step-in', fighterId: scene.id('Ana') })
  }

  test('T4: the interrupted fighter’s declared action resumes, and nobody acts twice', () => {
    const scene = held().attack('Bo', 'Sword').margins(-1).restart()
    expect([scene.acting, scene.asking]).toEqual(['Bo', 'to-hit'])
    expect(scene.margins(-1).playOut()).toEqual(['Cy 6'])
  })

  test.each([1, 4, 7])('T4: a stun by %i stops the interrupted action', (margin) => {
    const scene = held().attack('Bo', 'Sword').margins(1, margin, -1)
    expect(scene.story).toContain('Bo is stopped before acting.')
    expect(scene.playOut()).toEqual(['Cy 6'])
  })

  test('an unused hold waits for the GM, then ends with the round', () => {
    const scene = new Scene({ Ana: {}, Bo: {} }, { order }).round({ Ana: 10, Bo: 8 })
    scene.hold().pass().do({ type: 'decline' })
    expect([scene.acting, scene.fight.round]).toEqual([null, 1])
    expect(scene.do({ type: 'next-round' }).get('Ana').turn.holding).toBe(false)
  })

  test('T6: a counterattack that kills the actor passes the turn on and skips nobody', () => {
    const scene = new Scene({ Ana: {}, Bo: { weapons: [weapon('Axe', 12)] }, Cy: { side: 'a' } }, { order })
    scene.round({ Ana: 10, Bo: 8, Cy: 9 }).attack('Bo').margins(-4)
    scene.do({ type: 'counter', weapon: 'Axe' }).margins(7, 0, 7)
    expect(scene.get('Ana').vitals.down).toBe('dead')
    expect(scene.playOut()).toEqual(['Cy 9', 'Bo 8'])
  })

  test('acting out of turn is refused, but the GM can allow it, and it costs no action', () => {
    const scene = new Scene({ Ana: {}, Bo: {} }, { order }).round({ Ana: 10, Bo: 8 })
    const early = {
      type: 'act',
      fighterId: scene.id('Bo'),
      action: { type: 'other', text: 'shouts' },
    } as const
    expect(scene.refused(early)).toEqual({ kind: 'forbidden', reason: 'It is not Bo’s turn.' })
    expect(scene.do({ ...early, force: true }).playOut()).toEqual(['Ana 10', 'Bo 8'])
  })

  test('a gang attacks in one step, and those left without a target keep their actions', () => {
    const scene = new Scene({ Ana: {}, Cy: { side: 'a' }, Thug: { role: 'extra', count: 3 } }, { order })
    scene.round({ 'Thug 1': 10, Ana: 9, Cy: 8, 'Thug 2': 7, 'Thug 3': 6 })
    scene.do({ ...scene.attackCommand('Ana'), together: [scene.id('Thug 2'), scene.id('Thug 3')] })
    expect(scene.margins(-1).margins(1, 7, -1).playOut()).toEqual(['Cy 8', 'Thug 3 6'])
  })

  test('the GM can give someone another place in the count', () => {
    const scene = new Scene({ Ana: {}, Bo: {} }, { order }).round({ Ana: 9, Bo: 8 })
    expect(scene.do({ type: 'place', fighterId: scene.id('Bo'), at: 10 }).playOut()).toEqual([
      'Bo 10',
      'Ana 9',
    ])
  })
})

test('a gang’s attack goes on after an interruption', () => {
  const scene = new Scene({ Ana: {}, Thug: { role: 'extra', count: 2 } }).round({
    Ana: 15,
    'Thug 1': 10,
    'Thug 2': 5,
  })
  scene.hold().do({ ...scene.attackCommand('Ana'), together: [scene.id('Thug 2')] })
  scene
    .do({ type: 'step-in', fighterId: scene.id('Ana') })
    .pass()
    .restart()
  expect(scene.margins(-1, -1).fight.round).toBe(2)
})

test.each([
  ['reaction', 15],
  ['awareness', 12],
] as const)('a speed boost of 3 on initiative of 12 from %s makes %i', (initiativeFrom, score) => {
  const scene = new Scene({ Ana: { Prowess: 12, Awareness: 12, speed: 3, initiativeFrom }, Bo: {} })
  expect(scene.do({ type: 'next-round' }).dice(5, 5).last('initiative').roll.total).toBe(score)
})

test('a copy who changes sides while a volley waits drops out of it, and keeps their action', () => {
  const scene = new Scene({ Ana: {}, Thug: { role: 'extra', count: 2 } }).round({
    Ana: 15,
    'Thug 1': 10,
    'Thug 2': 6,
  })
  scene.hold().do({ ...scene.attackCommand('Ana'), together: [scene.id('Thug 2')] })
  scene.do({ type: 'overrule', fighterId: scene.id('Thug 2'), changes: { sideId: 'a' } })
  expect(scene.do({ type: 'decline' }).margins(-1).acting).toBe('Thug 2')
})

test.each([
  ['its leader', 'Thug 1', 'a'],
  ['its target', 'Bo', 'b'],
])('a volley is chosen again when %s changes sides, before or during an interrupt', (_, who, sideId) => {
  const declared = () => {
    const scene = new Scene({ Ana: {}, Bo: { side: 'a' }, Thug: { role: 'extra', count: 2 } })
    scene.round({ Ana: 15, 'Thug 1': 10, 'Thug 2': 6, Bo: 2 })
    return scene.hold().do({ ...scene.attackCommand('Bo'), together: [scene.id('Thug 2')] })
  }
  const turncoat = (scene: Scene) =>
    scene.do({ type: 'overrule', fighterId: scene.id(who), changes: { sideId } })
  const interrupted = turncoat(declared().do({ type: 'step-in', fighterId: 'f1' })).pass()
  for (const scene of [turncoat(declared()), interrupted])
    expect([scene.acting, scene.asking, scene.get('Thug 2').turn.at]).toEqual(['Thug 1', undefined, 6])
})

test('a volley that has begun goes no further once its target changes sides', () => {
  const scene = new Scene({ Ana: {}, Bo: { side: 'a' }, Thug: { role: 'extra', count: 2 } })
  scene.round({ 'Thug 1': 10, 'Thug 2': 6, Ana: 3, Bo: 2 })
  scene.do({ ...scene.attackCommand('Bo'), together: [scene.id('Thug 2')] })
  scene.do({ type: 'overrule', fighterId: scene.id('Bo'), changes: { sideId: 'b' } }).margins(-1)
  expect([scene.acting, scene.asking]).toEqual(['Thug 2', undefined])
})
