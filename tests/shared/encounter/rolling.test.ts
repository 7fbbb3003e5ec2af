import type { Attack } from '@shared/encounter/actions'
import { effectOf } from '@shared/encounter/effects'
import type { TestStep } from '@shared/encounter/steps'
import { describe, expect, test } from 'vitest'
import { duel, GIANT_SIZE, PISTOL, Scene, weapon } from './scene'

test.each([
  [{ faces: [11, 3] }, 'A d10 shows 1 to 10, never 11.'],
  [{ faces: [4] }, 'This roll is d10 − d10: 2 dice, not 1.'],
  [{ total: 20 }, '10 with d10 − d10 makes 1 to 19, never 20.'],
])('the dice %j are refused, and the GM cannot force them', (acting, reason) => {
  expect(duel().attack('Bo').refused({ type: 'roll', acting, force: true })).toEqual({
    kind: 'impossible',
    reason,
  })
})

test('with one die each, both sides throw, and a total may stand for the die', () => {
  const scene = duel({}, {}, { rules: { dice: 'one-die' } }).attack('Bo')
  expect(
    scene.do({ type: 'roll', acting: { faces: [9] }, resisting: { total: 15 } }).last('attack').result.margin,
  ).toBe(4)
})

test('the app can be told to ask for the players’ rolls only', () => {
  const scene = new Scene({ Ana: { role: 'player' }, Bo: {}, Cy: {} }, { asks: 'players' }).do({
    type: 'next-round',
  })
  expect(scene.totals({ Ana: 19 }).events.filter(({ type }) => type === 'initiative')).toHaveLength(3)
})

test('one attack can be rolled by hand, and the rest of it left to the app', () => {
  const scene = duel().do({ type: 'set-asks', asks: 'nobody' })
  expect(scene.do({ ...scene.attackCommand('Bo'), byHand: true }).margins(1).asking).toBe('stun')
  expect(scene.do({ type: 'roll', rest: true }).fight).toMatchObject({ steps: [], byHand: false })
})

test('the GM can add a modifier to a waiting test, or decide it', () => {
  const scene = duel().attack('Bo').do({ type: 'modify', value: -4 })
  expect(scene.scores).toEqual([6, 10])
  expect(scene.do({ type: 'dictate', degree: 'special' }).last('attack').hit).toBe('special')
})

describe('Karma', () => {
  const thrown = (ana: number, bo: number, acting = [2, 4, 9], resisting = [1, 5, 6]) =>
    duel({ vitals: { karma: ana } }, { vitals: { karma: bo } }, { rules: { dice: 'middle' } })
      .attack('Bo')
      .do({ type: 'roll', acting: { faces: acting }, resisting: { faces: resisting } })

  test('it is offered after the dice, and both uses may fall in one test', () => {
    const scene = thrown(3, 0).restart()
    scene.do({ type: 'karma', by: 'acting', takes: 'own-high' })
    expect(scene.refused({ type: 'karma', by: 'acting', takes: 'own-high' }).kind).toBe('impossible')
    scene.do({ type: 'karma', by: 'acting', takes: 'their-low' })
    expect([scene.last('attack').result.margin, scene.get('Ana').vitals.karma]).toEqual([8, 1])
  })

  test('it can be kept', () => {
    const scene = thrown(1, 0).do({ type: 'decline' })
    expect([scene.last('attack').result.margin, scene.get('Ana').vitals.karma]).toEqual([-1, 1])
  })

  test('opposing tokens on the same dice cancel', () => {
    const scene = thrown(1, 1).do({ type: 'karma', by: 'acting', takes: 'own-high' })
    expect(
      scene.do({ type: 'karma', by: 'resisting', takes: 'their-low' }).last('attack').result.margin,
    ).toBe(-1)
  })

  test('a test that only succeeds or fails stops for it only where it could decide that', () => {
    const resisting = (faces: number[]) =>
      duel({ nature: 'kaiju', vitals: { karma: 1, primal: 0 } }, {}, { rules: { dice: 'middle' } })
        .do({ type: 'backlash', fighterId: 'f1' })
        .do({ type: 'roll', acting: { faces }, resisting: { faces: [3, 3, 3] } })
    expect(resisting([1, 5, 9]).asking).toBeUndefined()
    expect(resisting([1, 2, 9]).asking).toBe('resist')
  })

  test('nobody is asked who has none, or whom it could not help', () => {
    expect(thrown(0, 0).last('attack')).toBeDefined()
    expect(thrown(2, 0, [4, 4, 4], [5, 5, 5]).last('attack')).toBeDefined()
  })
})

test('rolling the rest keeps the dice that were typed, and stops at the next round’s initiative', () => {
  const scene = duel()
    .pass()
    .attack('Ana')
    .do({ type: 'roll', acting: { faces: [4, 5] }, rest: true })
  expect([scene.last('attack').result.margin, scene.asking]).toEqual([-1, 'initiative'])
})

test('Karma is not offered between degrees that do the same', () => {
  const asksKarma = (
    who: 'Ana' | 'Bo',
    weapon: string,
    style: Attack['style'],
    acting: number[],
    resisting: number[],
  ) => {
    const armed = (name: string) => ({ weapons: [PISTOL], vitals: { karma: name === who ? 2 : 0 } })
    const scene = duel(armed('Ana'), armed('Bo'), { rules: { dice: 'middle' } }).attack('Bo', weapon, {
      style,
    })
    return (
      scene.do({ type: 'roll', acting: { faces: acting }, resisting: { faces: resisting } }).asking ===
      'to-hit'
    )
  }
  // Any hit to the head is Exceptional already.
  expect(asksKarma('Ana', 'Unarmed', 'called-head', [2, 8, 10], [2, 5, 9])).toBe(false)
  expect(asksKarma('Ana', 'Unarmed', 'called', [2, 8, 10], [2, 5, 9])).toBe(true)
  // A wider miss matters only where it earns a counterattack.
  expect(asksKarma('Bo', 'Pistol', 'standard', [1, 4, 5], [2, 5, 10])).toBe(false)
  expect(asksKarma('Bo', 'Unarmed', 'standard', [1, 4, 5], [2, 5, 10])).toBe(true)
})

test('Karma is not offered for a better hit on someone whom it cannot harm', () => {
  const asking = (Strength: number) =>
    duel({ vitals: { karma: 1 } }, { Strength, powers: [GIANT_SIZE] }, { rules: { dice: 'middle' } })
      .attack('Bo')
      .do({ type: 'roll', acting: { faces: [2, 7, 10] }, resisting: { faces: [5, 5, 9] } }).asking
  expect([asking(10), asking(35)]).toEqual(['to-hit', 'offer-distraction'])
})

test('Karma is offered on a stray hit only where it would leave the structure worse', () => {
  const asking = (faces: number[], damage: 'intact' | 'breached' = 'intact') => {
    const scene = duel(
      { weapons: [weapon('Ray', 30)], vitals: { karma: 1 } },
      {},
      { rules: { dice: 'middle' } },
    )
    scene.do({ type: 'add-structure', name: 'Mill', toughness: 30 })
    const structureId = scene.fight.structures[0]!.id
    if (damage !== 'intact') scene.do({ type: 'set-structure', structureId, damage })
    scene.attack('Bo', 'Ray').do({ type: 'dictate', degree: 'failure' })
    scene.do({ type: 'hit-scenery', structureId })
    return scene.do({ type: 'roll', acting: { faces }, resisting: { faces: [5, 5, 5] } }).asking === 'wreck'
  }
  expect([asking([1, 4, 7]), asking([1, 4, 10]), asking([1, 4, 10], 'breached')]).toEqual([
    false,
    true,
    false,
  ])
})

test('a waiting wound says at which degree it kills', () => {
  const { fight } = duel()
    .attack('Bo')
    .do({ type: 'dictate', degree: 'exceptional' })
    .do({ type: 'dictate', degree: 'failure' })
  const effects = (['failure', 'basic', 'exceptional'] as const).map((degree) =>
    effectOf(fight, fight.steps[0] as TestStep, degree),
  )
  expect(effects).toEqual(['Bo takes only a scratch', 'Bo takes a Basic wound', 'Bo is killed outright'])
})

test('“App rolls from here” outlasts a Karma question, and ends with the gesture', () => {
  const scene = new Scene(
    { Ana: { vitals: { karma: 1 } }, Bo: {}, Cy: {} },
    { rules: { dice: 'middle' } },
  ).round({ Ana: 18, Bo: 15, Cy: 12 })
  scene
    .attack('Bo')
    .do({ type: 'roll', acting: { faces: [1, 2, 10] }, resisting: { faces: [5, 5, 5] }, rest: true })
  scene.restart().do({ type: 'karma', by: 'acting', takes: 'own-high' })
  expect([scene.asking, scene.last('wound').type]).toEqual([undefined, 'wound'])
  expect(scene.attack('Ana').asking).toBe('to-hit')
})
