import { conditionsOf } from '@shared/encounter/conditions'
import { nameOf } from '@shared/encounter/roster'
import type { RollStep } from '@shared/encounter/steps'
import { blowOdds } from '@shared/encounter/tactical/odds'
import { bulkOf, defaultPlan, inherentDefence } from '@shared/encounter/tactical/plans'
import { divisionOf, stakesOf } from '@shared/encounter/tactical/stakes'
import type { Intent, Plan } from '@shared/encounter/tactical/state'
import { inRolledOrder } from '@shared/encounter/timeline'
import { certainly } from '@shared/rules/chances'
import { turnsToExhaustion } from '@shared/rules/core-dice'
import { describe, expect, test } from 'vitest'
import { CLAW, GIANT_SIZE, recruit, Scene, SWORD, traits, type Setting, type Who } from './scene'

const intent = (kind: Intent['kind'], adjustment = 0): Intent => ({
  kind,
  adjustment,
  text: '',
  targetId: kind === 'attack' ? 'f2' : null,
  weapon: kind === 'attack' ? 'Unarmed' : null,
})

const declaring = (ana: Who = {}, bo: Who = {}, rules: Setting['rules'] = {}) =>
  new Scene({ Ana: ana, Bo: bo }, { order: 'tactical', rules }).do({ type: 'next-round' })

function declare(scene: Scene, name: string, intents: Intent[], more: Partial<Plan> = {}) {
  const plan = { intents, bonusDice: 0, secret: false, ...more }
  return scene.do({ type: 'declare', plans: [{ fighterId: scene.id(name), plan }] })
}

describe('declaring', () => {
  test('extras have 3 Core Dice and others 4, and the default attack is adjusted by its score', () => {
    const scene = declaring({ Prowess: 15, weapons: [SWORD] }, { role: 'extra', Prowess: 8 })
    expect(scene.get('Ana').core).toMatchObject({
      dice: 4,
      plan: { intents: [{ weapon: 'Sword', adjustment: 2, targetId: 'f2' }] },
    })
    expect(scene.get('Bo').core).toMatchObject({
      dice: 3,
      plan: { intents: [{ adjustment: -1, targetId: 'f1' }] },
    })
  })

  test('whoever was told to do nothing goes on doing nothing', () => {
    const scene = declare(declaring(), 'Ana', [])
    scene.round({ Bo: 10 }).playOut()
    expect(scene.do({ type: 'next-round' }).get('Ana').core.plan!.intents).toEqual([])
    expect(defaultPlan(scene.fight, scene.get('Ana')).intents).toMatchObject([{ targetId: 'f2' }])
  })

  test.each([false, true])('whoever only lacked a foe attacks once there is one (secret: %s)', (secret) => {
    const scene = declare(declaring(), 'Ana', [intent('attack')], { secret })
    const nextRound = () => scene.do({ type: 'next-round', force: true })
    scene.setVitals('Bo', { down: 'knocked-out' })
    nextRound()
    scene.setVitals('Bo', { down: null })
    expect(nextRound().get('Ana').core.plan).toMatchObject({ secret, intents: [{ targetId: 'f2' }] })
  })

  test('with no foe nobody rolls, and one who comes while all declare is attacked at once', () => {
    const alone = (bonusDice: number) => {
      const scene = declare(declaring(), 'Ana', [intent('attack')], { bonusDice })
      scene.setVitals('Bo', { down: 'knocked-out' })
      return scene.do({ type: 'next-round', force: true })
    }
    expect(alone(1).do({ type: 'roll-turn' }).fight).toMatchObject({ steps: [], stage: 'gut-checks' })
    const joined = alone(0)
    joined.do({ type: 'add', recruits: [{ ...recruit('Cy'), sideId: joined.get('Bo').sideId }] })
    expect(joined.get('Ana').core.plan!.intents).toMatchObject([{ targetId: joined.id('Cy') }])
  })

  test('the odds against someone whose attack has no target count 3 a die, as they will not roll', () => {
    const scene = declaring()
    scene.do({ type: 'overrule', fighterId: scene.id('Bo'), changes: { sideId: scene.get('Ana').sideId } })
    const blow = { attacker: scene.get('Ana'), intent: intent('attack'), target: scene.get('Bo') }
    expect([12, 13].map((total) => blowOdds(scene.fight, blow, certainly(total)).hit)).toEqual([0, 1])
  })

  test('last turn’s declaration is the default', () => {
    const scene = declare(declaring(), 'Ana', [intent('task', 3), intent('defend')])
    scene.round({ Ana: 12, Bo: 10 }).playOut()
    expect(scene.do({ type: 'next-round' }).get('Ana').core.plan!.intents).toEqual([
      intent('task', 3),
      intent('defend'),
    ])
  })

  test('simultaneous actions divide their totals and take their own places; one under 1 is skipped', () => {
    const scene = declare(declaring(), 'Ana', [intent('task', 9), intent('task', 0), intent('task', -15)])
    expect(scene.round({ Ana: 17, Bo: 7 }).playOut()).toEqual(['Ana 8', 'Bo 7', 'Ana 5'])
    expect(scene.story).toContain('Ana’s action comes to nothing.')
  })

  test('an action that needs no roll is ordered by plain Core Dice', () => {
    expect(
      declare(declaring(), 'Ana', [intent('no-roll', 9)])
        .round({ Ana: 6, Bo: 7 })
        .playOut(),
    ).toEqual(['Bo 7', 'Ana 6'])
  })
})

describe('defence', () => {
  test('it is the highest dice of the turn’s roll, as many as the Core Dice, and must be beaten', () => {
    const scene = declare(declaring(), 'Bo', [intent('task', -20)], { bonusDice: 2 }).do({
      type: 'roll-turn',
    })
    scene.dice(5, 5, 4, 4).dice(1, 6, 2, 5, 3, 4).do({ type: 'resolve' })
    expect(scene.last('blow')).toMatchObject({ total: 18, defence: 18, effect: 'miss' })
  })

  test('with no dice on the table it counts 3 a die, or is rolled', () => {
    const idle = (rules = {}) =>
      declare(declaring({}, {}, rules), 'Bo', [])
        .round({ Ana: 13 })
        .do({ type: 'resolve' })
    expect(idle().last('blow').defence).toBe(12)
    expect(idle({ idleDefence: 'roll' }).dice(1, 1, 2, 2).last('blow').defence).toBe(6)
  })

  test.each([
    [[6, 6, 2, 2], 18],
    [[1, 1, 1, 1], 8],
  ])('a declared defence is rolled after the attack, and with %j the better is %i', (faces, defence) => {
    const scene = declare(declaring(), 'Bo', [intent('defend', 2)]).round({ Ana: 13, Bo: 10 })
    expect(
      scene
        .do({ type: 'resolve' })
        .dice(...faces)
        .last('blow').defence,
    ).toBe(defence)
  })

  test('the GM can grant a resistance roll', () => {
    const scene = declaring().round({ Ana: 13, Bo: 4 }).do({ type: 'resolve', resistance: 1 })
    expect(scene.dice(3, 3, 3, 3).last('blow').effect).toBe('miss')
  })
})

describe('what the GM is told', () => {
  const stakes = ({ fight }: Scene) => stakesOf(fight, fight.steps[0] as RollStep)
  const twoActions = (rules: Setting['rules'] = {}) =>
    declare(declaring({}, {}, rules), 'Bo', [intent('task', 2), intent('defend', 2)])

  test('a roll for several actions says that their adjustments and the division come after', () => {
    const scene = twoActions().do({ type: 'roll-turn' })
    expect(stakes(scene)).toEqual([])
    expect(stakes(scene.dice(6, 5, 1, 1))[0]).toBe(
      'Each of the 2 actions then adds its own adjustment, and is divided by 2.',
    )
  })

  test('the list goes by the divided total, which is explained unless the GM has moved it', () => {
    const scene = twoActions().round({ Ana: 13, Bo: 20 })
    expect(inRolledOrder(scene.fight).map(({ id }) => nameOf(scene.fight, id))).toEqual(['Ana', 'Bo'])
    const division = () => divisionOf(scene.fight, scene.get(scene.acting!))
    expect(division()).toBeNull()
    expect(scene.pass().fight.count).toBe(11)
    expect(division()).toBe('Rolled 20, +2 for this action, divided by 2 actions.')
    scene.do({ type: 'place', fighterId: scene.id('Bo'), at: 5 })
    expect(division()).toBeNull()
  })

  test('a divided defence has its odds before the roll, and its division in the log', () => {
    const scene = twoActions().round({ Ana: 10, Bo: 8 }).do({ type: 'resolve' })
    // 4d6 must make 18, which 206 of 1,296 throws do.
    expect(stakes(scene)).toEqual([
      'Ana attacks with 10.',
      'The total is then divided by 2, for 2 actions.',
      '16% to stop it.',
    ])
    const { roll } = scene.dice(6, 6, 6, 6).last('defence-roll')
    expect(roll.modifiers.at(-1)).toMatchObject({ label: '2 actions (26\u00a0÷\u00a02)', value: -13 })
    expect(scene.story.at(-1)).toBe('Bo rolls 13 to defend. Ana misses Bo.')
  })

  test('a defensive roll under the inherent defence says which counted', () => {
    const scene = twoActions().round({ Ana: 12, Bo: 11 }).do({ type: 'resolve' }).dice(1, 1, 1, 1)
    expect(scene.story.at(-1)).toMatch(/^Bo rolls 3 to defend, and keeps the inherent 11\. Ana hits Bo/)
  })

  test('exhaustion that comes of a lost die is told', () => {
    const scene = new Scene({ Ana: {}, Bo: {} }, { order: 'tactical' })
    const effort = turnsToExhaustion(bulkOf(scene.get('Bo'), scene.fight.rules), scene.fight.rules) - 1
    scene.do({ type: 'overrule', fighterId: scene.id('Bo'), changes: { effort } })
    scene.round({ Ana: 15, Bo: 11 }).do({ type: 'resolve' })
    expect(scene.story.slice(-2)).toEqual([
      'Ana hits Bo, who loses 1 Core Die.',
      'Bo is exhausted by the effort.',
    ])
  })

  test('exhaustion is told once', () => {
    const scene = new Scene({ Ana: {}, Bo: {} }, { order: 'tactical' })
    scene.do({ type: 'overrule', fighterId: scene.id('Ana'), changes: { effort: 90 } })
    scene.round({ Ana: 12, Bo: 11 }).do({ type: 'resolve' })
    expect(scene.get('Ana').core.effort).toBe(91)
    expect(scene.story.join()).not.toContain('exhausted')
  })

  test('a defence that cannot matter is not asked for, unless the roll replaces the inherent defence', () => {
    const attacked = (rules = {}) => twoActions(rules).round({ Ana: 13, Bo: 13 }).do({ type: 'resolve' })
    const scene = attacked()
    expect([scene.asking, scene.story.at(-1), scene.get('Bo').core.effort]).toEqual([
      undefined,
      'Ana misses Bo.',
      1,
    ])
    expect(stakes(attacked({ defensiveRoll: 'replaces' })).at(-1)).toMatch(/^\S+% to stop it/)
  })

  test('a gut check gives its difficulty and its odds', () => {
    const scene = declaring().do({ type: 'gut-check', fighterIds: ['f1'], text: '', difficulty: 17 })
    expect(stakes(scene)).toEqual(['It must beat 17: 16%.'])
  })

  test('a wound shows no penalty, as none applies', () => {
    const scene = declaring({ vitals: { wounds: [{ severity: 'special', bleedsOutIn: null }] } })
    expect(conditionsOf(scene.fight, scene.get('Ana')).map(({ text }) => text)).toEqual(['Wounded'])
  })
})

describe('damage', () => {
  test.each([
    [7, 0, 'hit', null],
    [8, 1, 'hit', null],
    [15, 2, 'hit', null],
    [16, 3, 'knockout', 'knocked-out'],
    [20, 4, 'mortal', 'dead'],
  ])('%i against a defence of 4 takes %i dice: %s', (total, lost, effect, down) => {
    const scene = declaring().round({ Ana: total, Bo: 4 }).do({ type: 'resolve' })
    expect(scene.last('blow')).toMatchObject({ lost, effect })
    expect([scene.get('Bo').vitals.down, scene.acting]).toEqual([down, down ? null : 'Bo'])
  })

  test('Endurance from Toughness and a typed Size raise the divisor', () => {
    const scene = declaring({}, { Strength: 16 })
    scene.do({ type: 'overrule', fighterId: scene.id('Bo'), changes: { size: 1 } })
    expect(scene.round({ Ana: 18, Bo: 4 }).do({ type: 'resolve' }).last('blow')).toMatchObject({
      divisor: 7,
      lost: 2,
    })
  })

  test('against a giant it rounds up, and only from epic attacks', () => {
    const giant = { Strength: 34, powers: [GIANT_SIZE], weapons: [CLAW] }
    const attacking = (scene: Scene) => {
      const plan = {
        intents: [
          { kind: 'attack' as const, text: '', targetId: scene.id('Bo'), weapon: null, adjustment: 0 },
        ],
        bonusDice: 0,
        secret: false,
      }
      return scene.do({ type: 'declare', plans: [{ fighterId: scene.id('Ana'), plan }] })
    }
    const blow = (scene: Scene) => scene.round({ Ana: 5, Bo: 4 }).do({ type: 'resolve' }).last('blow')
    expect([blow(declaring(giant, giant)).lost, blow(attacking(declaring({}, giant))).effect]).toEqual([
      1,
      'immune',
    ])
  })
})

test('exhaustion is warned of after 6 + dice + Endurance turns of effort, and cancelling is free', () => {
  const scene = declare(declaring(), 'Ana', [intent('task'), intent('task')])
  const exhausted = (name: string) =>
    conditionsOf(scene.fight, scene.get(name)).some(({ text }) => text === 'Exhausted')
  for (let turn = 1; turn <= 10; turn++) {
    expect(exhausted('Ana')).toBe(false)
    scene.round({ Ana: 20, Bo: 4 }).do({ type: 'resolve' }).do({ type: 'resolve' }).do({ type: 'cancel' })
  }
  expect([exhausted('Ana'), exhausted('Bo')]).toEqual([true, false])
})

test('a gut check comes between turns, and must beat its difficulty', () => {
  const scene = declaring({ Willpower: 13 }).round({ Ana: 9, Bo: 8 })
  const check = { type: 'gut-check', fighterIds: ['f1', 'f2'], text: 'horror', difficulty: 12 } as const
  expect(scene.refused({ ...check, fighterIds: ['f1'] }).reason).toBe('Gut checks come between turns.')
  scene.playOut()
  scene
    .do({ ...check, fighterIds: [...check.fighterIds] })
    .dice(3, 3, 3, 3)
    .dice(3, 3, 3, 3)
  expect(scene.story.slice(-2)).toEqual([
    'Ana passes the gut check (horror).',
    'Bo fails the gut check (horror).',
  ])
})

test('editing someone who declared nothing does not give them an action', () => {
  const scene = declare(declaring(), 'Bo', []).round({ Ana: 13 }).setVitals('Bo', { karma: 2 })
  expect([scene.asking, scene.playOut()]).toEqual([undefined, ['Ana 13']])
})

test('a kaiju that erupts attacks with its new form', () => {
  const erupted = { traits: traits({ Prowess: 19 }), weapons: [CLAW], armor: { body: 0, head: 0 } }
  const scene = declaring({ nature: 'kaiju', erupted }).do({ type: 'erupt', fighterId: 'f1' })
  expect(scene.get('Ana').core.plan!.intents).toMatchObject([{ weapon: 'Claw', adjustment: 3 }])
})

test('someone who joins while a blow waits on a roll takes their true place', () => {
  const scene = declare(declaring(), 'Bo', [intent('defend'), intent('task')]).round({ Ana: 15, Bo: 12 })
  scene.do({ type: 'resolve' }).do({ type: 'add', recruits: [recruit('Cy')] })
  expect(scene.dice(6, 6, 6, 6).totals({ Cy: 10 }).playOut()).toEqual(['Cy 10', 'Bo 6'])
})

test.each([
  [21, 20, 15],
  [6, 5, 4],
])('T9: a typed total of %i defends with %i, and with %i after losing a die', (total, before, after) => {
  const scene = new Scene({ Ana: { Prowess: 13 }, Bo: {} }, { order: 'tactical' }).round({
    Ana: total,
    Bo: 10,
  })
  expect(inherentDefence(scene.get('Ana'))).toBe(before)
  scene.do({ type: 'overrule', fighterId: scene.id('Ana'), changes: { dice: 3 } })
  expect(inherentDefence(scene.get('Ana'))).toBe(after)
})
