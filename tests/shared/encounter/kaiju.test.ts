import { describe, expect, test } from 'vitest'
import { isOut } from '@shared/encounter/roster'
import { conditionsOf } from '@shared/encounter/conditions'
import { likelyArm } from '@shared/encounter/strikes'
import { newWound } from '@shared/rules/injury'
import { currentProfile } from '@shared/rules/kaiju'
import { MANIFESTATIONS } from '@shared/rules/sheet'
import { CLAW, duel, GIANT_SIZE, KNIFE, Scene, traits, weapon, type Who } from './scene'

const giant = (Strength = 35): Who => ({ Strength, powers: [GIANT_SIZE], weapons: [CLAW] })
const ERUPTED = { steeredBy: 'player', burnsIn: 300 } as const

const kaiju = (vitals: Who['vitals'], more: Who = {}): Who => ({
  role: 'player',
  nature: 'kaiju',
  Willpower: 13,
  powers: [GIANT_SIZE, { name: 'Roar', cost: 2, text: '' }],
  erupted: { traits: traits({ Strength: 35, Willpower: 12 }), weapons: [CLAW], armor: { body: 0, head: 0 } },
  vitals: { celestial: 0, ...vitals },
  ...more,
})
const isGiant = (scene: Scene) => currentProfile(scene.get('Ana'), scene.fight.rules).giant
const ana = { fighterId: 'f1' }

describe('epic damage', () => {
  const afterHit = (attacker: Who, defender: Who, margin = 1, more = {}) =>
    duel(attacker, defender).attack('Bo', attacker.weapons![0]!.name, more).margins(margin).asking

  test('Strength 25 is still mundane, and 26 is a giant’s, but only with Giant Size', () => {
    const knife = { weapons: [KNIFE] }
    expect([giant(25), giant(26), { Strength: 26 }].map((target) => afterHit(knife, target))).toEqual([
      'stun',
      'offer-distraction',
      'stun',
    ])
  })

  test('a rating of 25 is mundane; 26 in either rating, or the mark, is epic', () => {
    const arms = [
      weapon('Gun', 25),
      weapon('Gun', 26),
      weapon('Gun', 5, { wound: { base: 'fixed', value: 26 } }),
      weapon('Gun', 5, { epic: true }),
    ]
    expect(arms.map((arm) => afterHit({ weapons: [arm] }, giant()))).toEqual([
      'offer-distraction',
      'stun',
      'stun',
      'stun',
    ])
  })

  test('hit quality does not make a mundane rating epic, not even to the head', () => {
    const gunner = { weapons: [weapon('Gun', 24, { pointImpact: true })] }
    expect(afterHit(gunner, giant(), 7)).toBe('offer-distraction')
    expect(afterHit(gunner, giant(), 1, { style: 'called-head' })).toBe('offer-distraction')
  })

  test('a wound does not make an epic rating mundane', () => {
    expect(afterHit({ ...giant(25), vitals: { wounds: [newWound('special')] } }, giant())).toBe('stun')
  })

  test('a distraction spoils the giant’s attacks until its next action is over', () => {
    const scene = duel({}, giant()).attack('Bo').margins(1).do({ type: 'distract', penalty: 2 })
    expect(scene.attack('Ana', 'Claw').scores).toEqual([8, 10])
    expect(scene.margins(-1).get('Bo').distraction).toBe(0)
  })

  test('a squad distracts in one step', () => {
    const scene = new Scene({ Bo: giant(), Soldier: { role: 'extra', count: 2 } }).round({
      'Soldier 1': 12,
      Bo: 9,
      'Soldier 2': 5,
    })
    scene.do({
      ...scene.actCommand({ type: 'distract', targetId: 'f1', penalty: 3 }),
      together: [scene.id('Soldier 2')],
    })
    expect([scene.get('Bo').distraction, scene.playOut()]).toEqual([3, ['Bo 9']])
  })
})

describe('structures and vehicles', () => {
  const street = (who = giant()) => duel(who).do({ type: 'add-structure', name: 'Mill', toughness: 35 })

  test.each([
    [-5, 'damaged'],
    [3, 'damaged'],
    [4, 'breached'],
    [7, 'collapsed'],
  ])('an epic miss that tests the scenery by %i leaves it %s', (margin, damage) => {
    const scene = street().attack('Bo', 'Claw').margins(-1).do({ type: 'hit-scenery', structureId: 's3' })
    expect(scene.scores).toEqual([36, 35])
    expect(scene.margins(margin).fight.structures[0]!.damage).toBe(damage)
  })

  test('a mundane miss offers no scenery, and a mundane weapon cannot smash it', () => {
    const scene = street({})
    expect(scene.refused(scene.actCommand({ type: 'smash', targetId: 's3', weapon: 'Unarmed' })).kind).toBe(
      'forbidden',
    )
    expect(scene.attack('Bo').margins(-1).asking).toBeUndefined()
  })

  test('a giant’s weight tests its Strength, with no minimum, and the worst damage stands', () => {
    const scene = street()
    const crush = (margin: number) =>
      scene.do({ type: 'crush', ...ana, targetId: 's3' }).margins(margin).fight.structures[0]!.damage
    expect([crush(0), crush(4), crush(1)]).toEqual(['intact', 'breached', 'breached'])
  })

  test('a vehicle takes no Stun, does not bleed, and is out once collapsed', () => {
    const scene = duel(giant(), { nature: 'vehicle', Strength: 30 }).attack('Bo', 'Claw').margins(1)
    expect(scene.asking).toBe('wreck')
    expect([isOut(scene.margins(7).get('Bo')), scene.get('Bo').vitals.wounds]).toEqual([true, []])
  })

  test('the log gives a vehicle neither hands nor a head, and others no weak point', () => {
    const told = (ana: Who, bo: Who) =>
      duel(ana, bo)
        .attack('Bo', 'Unarmed', { style: 'called-head', location: 'weak point' })
        .margins(-1)
        .story.at(-1)
    expect(told({ nature: 'vehicle' }, {})).toBe('Ana misses Bo’s head with the ram.')
    expect(told({}, { nature: 'vehicle' })).toBe('Ana misses Bo’s weak point with bare hands.')
  })

  test.each([
    [25, 'wreck'],
    [26, undefined],
  ])('a mundane hit on a vehicle of Toughness %i asks %s', (Strength, asking) => {
    expect(duel({}, { nature: 'vehicle', Strength }).attack('Bo').margins(1).asking).toBe(asking)
  })
})

describe('eruptions', () => {
  test('a backlash adds a Primal and calls for a resist against 10 + Primal, which a Tie fails', () => {
    const lashed = () => duel(kaiju({ primal: 2 })).do({ type: 'backlash', ...ana })
    expect(lashed().scores).toEqual([13, 13])
    expect(isGiant(lashed().margins(1))).toBe(false)
    const scene = lashed().margins(0)
    expect([isGiant(scene), scene.asking, scene.scores]).toEqual([true, 'steer', [12, 13]])
    expect(scene.margins(0).get('Ana').vitals.eruption!.steeredBy).toBe('gm')
  })

  test('a backlash while erupted is only steered, and a human just gains the point', () => {
    const scene = duel(kaiju({ primal: 2, eruption: ERUPTED })).do({ type: 'backlash', ...ana })
    expect([scene.asking, scene.get('Ana').vitals.primal]).toEqual(['steer', 3])
    expect(duel().do({ type: 'backlash', ...ana }).asking).toBeUndefined()
  })

  test('erupting by choice adds the surge, keeps wounds and this round’s place, and changes weapons', () => {
    const scene = duel(kaiju({ primal: 1, wounds: [newWound('basic')] }), {}, { rules: { eruptionSurge: 5 } })
    scene.do({ type: 'erupt', ...ana }).margins(1)
    expect(scene.get('Ana')).toMatchObject({
      vitals: { primal: 6, eruption: { steeredBy: 'player' } },
      turn: { at: 15 },
    })
    expect(scene.attack('Bo', 'Claw').margins(1).scores).toEqual([35, 10])
  })

  test.each(MANIFESTATIONS)(
    'a %s kaiju burns a Primal a round, and ends at the last point',
    (manifestation) => {
      const totals = { Ana: 15, Bo: 10, 'Ana’s kaiju': 5 }
      const scene = new Scene({ Ana: kaiju({ primal: 2, eruption: ERUPTED }, { manifestation }), Bo: {} })
      scene.round(totals).playOut()
      expect([scene.get('Ana').vitals.primal, isGiant(scene)]).toEqual([1, manifestation !== 'summoned'])
      scene.round(totals).playOut()
      expect(scene.get('Ana').vitals).toMatchObject({
        primal: 0,
        eruption: null,
        down: manifestation === 'permanent' ? 'knocked-out' : null,
      })
      const ending = {
        transformed: /human/,
        summoned: /retreats/,
        possessing: /banished/,
        permanent: /unconscious/,
      }
      expect(scene.story.find((line) => line.startsWith('The eruption ends'))).toMatch(ending[manifestation])
    },
  )

  test('by the clock it burns a Primal each five minutes', () => {
    const scene = duel(kaiju({ primal: 2, eruption: ERUPTED }))
    const after = (seconds: number) => [
      scene.do({ type: 'pass-time', seconds }).get('Ana').vitals.primal,
      isGiant(scene),
    ]
    expect([after(299), after(1), after(299), after(1)]).toEqual([
      [2, true],
      [1, true],
      [1, true],
      [0, false],
    ])
  })

  test('the last point, spent on an attack, buys +3, and the blow still lands as a giant’s', () => {
    const scene = duel(kaiju({ primal: 1, eruption: ERUPTED }), giant()).attack('Bo', 'Claw', { primal: 1 })
    expect(scene.scores).toEqual([13, 10])
    expect(scene.margins(1).scores).toEqual([36, 35])
    expect(isGiant(scene.margins(-1, -1))).toBe(false)
  })

  test('Primal can be spent on a defence that is waiting', () => {
    const scene = duel({}, kaiju({ primal: 1 }))
      .attack('Bo')
      .do({ type: 'spend', fighterId: 'f2', energy: 'primal' })
    expect(scene.scores).toEqual([10, 13])
    expect(scene.refused({ type: 'spend', fighterId: 'f2', energy: 'primal' }).kind).toBe('impossible')
  })

  test('coming down costs the action, takes +3 from Celestial, and keeps the Primal left', () => {
    const scene = duel(kaiju({ primal: 4, celestial: 1, eruption: ERUPTED })).do({
      type: 'set-asks',
      asks: 'nobody',
    })
    expect(
      scene.act({ type: 'come-down' }).do({ type: 'spend', ...ana, energy: 'celestial' }).scores,
    ).toEqual([15, 14])
    expect(scene.margins(1).get('Ana').vitals).toMatchObject({ primal: 4, celestial: 0, eruption: null })
    expect(scene.acting).toBe('Bo')
  })

  test('talking down costs a Celestial, and pits the talker’s Willpower against the kaiju’s difficulty', () => {
    const scene = duel({ Willpower: 16 }, kaiju({ primal: 4, eruption: ERUPTED })).act({
      type: 'talk-down',
      targetId: 'f2',
    })
    expect([scene.scores, scene.get('Ana').vitals.celestial]).toEqual([[16, 14], 0])
    expect(scene.margins(1).get('Bo').vitals.eruption).toBeNull()
  })

  test.each(['knocked-out', 'dead'] as const)('someone %s talks nobody down', (down) => {
    const scene = duel({}, kaiju({ primal: 4, eruption: ERUPTED }))
    scene.setVitals('Ana', { down })
    expect(scene.refused({ type: 'come-down', ...ana, kaijuId: 'f2' }).reason).toBe('Ana cannot talk to Bo.')
  })

  test('a Celestial burns a Primal; a power costs Primal, or Celestial for a celestial being', () => {
    const scene = duel(kaiju({ primal: 4, celestial: 1 }))
      .do({ type: 'calm', ...ana })
      .do({ type: 'power', ...ana, index: 1 })
    expect(scene.get('Ana').vitals).toMatchObject({ primal: 1, celestial: 0 })
    expect(scene.refused({ type: 'power', ...ana, index: 1 }).reason).toBe('Ana has 1 Primal, and needs 2.')
    const angel = duel(kaiju({ primal: 3, celestial: 5 }, { nature: 'celestial' })).do({
      type: 'power',
      ...ana,
      index: 1,
    })
    expect(angel.get('Ana').vitals).toMatchObject({ primal: 3, celestial: 3 })
  })
})

test('a distraction won by a counterattack is there for the giant’s next action', () => {
  const scene = duel(giant()).attack('Bo', 'Claw').margins(-4).do({ type: 'counter', weapon: 'Unarmed' })
  expect(scene.margins(1).do({ type: 'distract', penalty: 3 }).get('Ana').distraction).toBe(3)
})

test('a backlash and a surge stop at the most Primal that can be saved', () => {
  const scene = duel({ nature: 'kaiju', vitals: { primal: 999 } }, {}, { rules: { eruptionSurge: 5 } })
  scene
    .do({ type: 'backlash', fighterId: scene.id('Ana') })
    .dice(1, 10)
    .restart()
  expect(scene.get('Ana').vitals).toMatchObject({ primal: 999, eruption: { steeredBy: 'gm' } })
})

test('a giant’s first choice is not the knife of its small form', () => {
  const erupted = { traits: traits({ Strength: 35 }), weapons: [], armor: { body: 0, head: 0 } }
  const weapons = [weapon('Knife', 10)]
  const choice = (vitals: Who['vitals']) => {
    const scene = duel(kaiju(vitals, { erupted, weapons }))
    return likelyArm(scene.fight, scene.get('Ana'), scene.get('Bo')).key
  }
  expect([choice({ primal: 3 }), choice({ primal: 3, eruption: ERUPTED })]).toEqual(['Knife', 'Unarmed'])
})

test.each([
  ['player', 'gm', true],
  ['player', 'player', false],
  ['named', 'gm', false],
] as const)('a %s character that the %s steers is marked: %s', (role, steeredBy, marked) => {
  const scene = duel(kaiju({ primal: 3, eruption: { ...ERUPTED, steeredBy } }, { role }))
  expect(conditionsOf(scene.fight, scene.get('Ana')).some(({ text }) => text === 'GM steers')).toBe(marked)
})

test('the log tells of a surge, and of wounds that a change of form heals', () => {
  const rules = { eruptionSurge: 5, woundsSurviveChange: false }
  const scene = duel({ nature: 'kaiju', vitals: { primal: 1, wounds: [newWound('basic')] } }, {}, { rules })
  scene.do({ type: 'erupt', fighterId: scene.id('Ana') })
  expect(scene.story).toContain('Ana erupts, gains 5 Primal and is healed.')
})

test('the log tells of wounds that the end of an eruption heals', () => {
  const wounded = (primal) =>
    duel(
      kaiju({ primal, celestial: 1, eruption: ERUPTED, wounds: [newWound('basic')] }),
      {},
      {
        rules: { woundsSurviveChange: false },
      },
    )
  expect(wounded(1).do({ type: 'calm', ...ana }).story).toContain(
    'The eruption ends: Ana turns human again, and is healed.',
  )
  expect(wounded(4).act({ type: 'come-down' }).margins(1).story).toContain(
    'The eruption ends: Ana is healed.',
  )
})

test('a distraction ends with the giant’s form, and first aid with the small one', () => {
  const scene = duel(kaiju({ primal: 1, eruption: ERUPTED })).pass()
  scene.act({ type: 'distract', targetId: 'f1', penalty: 3 })
  expect([isGiant(scene), scene.get('Ana').distraction]).toEqual([false, 0])

  const healer = duel(kaiju({ primal: 3 }), { vitals: { wounds: [newWound('special')] } })
  expect(
    healer
      .act({ type: 'tend', targetId: 'f2' })
      .do({ type: 'erupt', ...ana })
      .get('Ana').task,
  ).toBeNull()
})

test('the stunned neither erupt by choice, burn Primal nor come down, but a backlash still reaches them', () => {
  const scene = duel(kaiju({ primal: 3, celestial: 1 }), kaiju({ primal: 3, eruption: ERUPTED }))
  for (const fighterId of ['f1', 'f2'])
    scene.do({ type: 'overrule', fighterId, changes: { stunnedThrough: 4 } })
  const stunned = (name: string) => ({ kind: 'forbidden', reason: `${name} is stunned.` })
  expect(scene.totals({}).refused({ type: 'erupt', ...ana })).toEqual(stunned('Ana'))
  expect(scene.refused({ type: 'calm', ...ana })).toEqual(stunned('Ana'))
  expect(scene.refused({ type: 'come-down', fighterId: 'f2' })).toEqual(stunned('Bo'))
  expect(
    scene
      .do({ type: 'backlash', ...ana })
      .margins(-1)
      .get('Ana').vitals.eruption,
  ).not.toBeNull()
})

test('the stunned use no power and talk nobody down, unless the GM insists', () => {
  const scene = duel(kaiju({ primal: 3, celestial: 1 }), kaiju({ primal: 3, eruption: ERUPTED }))
  scene.do({ type: 'overrule', ...ana, changes: { stunnedThrough: 4 } })
  expect(scene.refused({ type: 'power', ...ana, index: 1 })).toEqual({
    kind: 'forbidden',
    reason: 'Ana is stunned.',
  })
  expect(scene.refused({ type: 'come-down', ...ana, kaijuId: 'f2' }).reason).toBe('Ana cannot talk to Bo.')
  expect(scene.do({ type: 'power', ...ana, index: 1, force: true }).get('Ana').vitals.primal).toBe(1)
})
