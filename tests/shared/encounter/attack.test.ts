import { describe, expect, test } from 'vitest'
import { newWound } from '@shared/rules/injury'
import { duel, KNIFE, PISTOL, Scene, SPEAR, SWORD, weapon } from './scene'

describe('hit quality', () => {
  test.each([
    [0, 12, 4],
    [1, 15, 10],
    [3, 15, 10],
    [4, 18, 16],
    [6, 18, 16],
    [7, 21, 22],
  ])('a margin of %i rates a sword %i and a knife %i', (margin, sword, knife) => {
    const rating = (name: string) =>
      duel({ weapons: [SWORD, KNIFE] })
        .attack('Bo', name)
        .margins(margin).scores[0]
    expect([rating('Sword'), rating('Knife')]).toEqual([sword, knife])
  })

  test('the thresholds are a setting', () => {
    expect(
      duel({}, {}, { rules: { specialMargin: 3 } })
        .attack('Bo')
        .margins(3)
        .last('attack').hit,
    ).toBe('special')
  })

  test('a called shot is at −3, and any hit to the head is Exceptional and meets head armor', () => {
    const scene = duel({ weapons: [SWORD] }, { armor: { body: 4, head: 1 } }).attack('Bo', 'Sword', {
      style: 'called-head',
    })
    expect(scene.scores).toEqual([7, 10])
    expect(scene.margins(0).scores).toEqual([21, 11])
  })

  test('a called shot elsewhere names the place and meets body armor', () => {
    const scene = duel({ weapons: [SWORD] }, { armor: { body: 4, head: 1 } })
    expect(scene.attack('Bo', 'Sword', { style: 'called', location: 'hand' }).margins(1).scores).toEqual([
      15, 14,
    ])
    expect(scene.story.at(-1)).toBe('Ana hits Bo in the hand with the Sword.')
  })
})

describe('to hit', () => {
  const scoresOf =
    (...[target, arm, more]: Parameters<Scene['attack']>) =>
    (ana = {}, bo = {}) =>
      duel({ weapons: [PISTOL, SPEAR, SWORD], ...ana }, bo).attack(target, arm, more).scores

  test('the melee defence is the best weapon in hand, else Prowess', () => {
    const fencer = { Prowess: [10, { Swords: 14 }], weapons: [KNIFE, SWORD] }
    expect(scoresOf('Bo', 'Sword')({}, fencer)).toEqual([10, 14])
    expect(scoresOf('Bo', 'Sword')({}, { ...fencer, sheathed: true })).toEqual([10, 10])
  })

  test.each([
    ['point-blank', 13, 12, 7],
    ['short', 10, 12, 10],
    ['medium', 10, 13, 13],
    ['extreme', 10, 19, 19],
  ] as const)(
    'at %s range it is %i against %i, or against %i unaware',
    (range, shooter, dodging, unaware) => {
      const target = { Athletics: 12 }
      expect(scoresOf('Bo', 'Pistol', { range })({}, target)).toEqual([shooter, dodging])
      const wounded = { ...target, vitals: { wounds: [newWound('special')] } }
      expect(scoresOf('Bo', 'Pistol', { range, unaware: true })({}, wounded)).toEqual([10, unaware])
    },
  )

  test('cover and the situation change the attacker’s score', () => {
    expect(scoresOf('Bo', 'Pistol', { cover: 3, situation: 1 })()).toEqual([8, 10])
  })

  test('a long weapon gives its side +3, unless both have one', () => {
    expect(scoresOf('Bo', 'Spear')()).toEqual([13, 10])
    expect(scoresOf('Bo', 'Sword')({}, { weapons: [SPEAR] })).toEqual([10, 13])
    expect(scoresOf('Bo', 'Spear')({}, { weapons: [SPEAR] })).toEqual([10, 10])
  })

  test('the player character throws the plus/minus dice, attacking or defending', () => {
    const scene = duel({}, { role: 'player' }).attack('Bo').dice(9, 1)
    expect(scene.last('attack').result).toMatchObject({ margin: -8, resisting: { total: 18 } })
  })
})

describe('stuns', () => {
  test('a Tie does nothing', () => {
    expect(duel().attack('Bo').margins(1, 0, 0).get('Bo')).toMatchObject({
      reeling: false,
      vitals: { wounds: [] },
    })
  })

  test('a Basic stun on someone who has acted costs next round’s action, with −3 to defend until then', () => {
    const scene = duel().pass().attack('Ana').margins(1, 3, -1).round({ Bo: 15, Ana: 10 })
    expect(scene.attack('Ana').scores).toEqual([10, 7])
    expect(scene.margins(-1).get('Ana').reeling).toBe(false)
    expect(scene.fight.round).toBe(3)
  })

  test('a Special stun lasts three full rounds after the hit, without defence', () => {
    const scene = duel().attack('Bo').margins(1, 4, -1)
    expect(scene.round({ Ana: 9 }).attack('Bo').scores).toEqual([10, 7])
    scene.margins(-4)
    for (const round of [3, 4])
      expect([scene.fight.round, scene.round({ Ana: 9 }).playOut()]).toEqual([round, ['Ana 9']])
    expect(scene.round({ Ana: 9, Bo: 8 }).playOut()).toEqual(['Ana 9', 'Bo 8'])
  })

  test.each([
    [false, 5],
    [true, 7],
  ])('with stacking %s, a second Special stun a round later ends with round %i', (stunsStack, through) => {
    const scene = duel({}, {}, { rules: { stunsStack } }).attack('Bo').margins(1, 4, -1)
    expect(scene.round({ Ana: 9 }).attack('Bo').margins(1, 4, -1).get('Bo').stunnedThrough).toBe(through)
  })

  test('the knocked out still take the Wound test, and stay out until the GM wakes them', () => {
    const scene = duel().attack('Bo').margins(1, 7, 1)
    expect(scene.get('Bo').vitals).toMatchObject({ down: 'knocked-out', wounds: [{ severity: 'basic' }] })
    scene.do({ type: 'pass-time', seconds: 3600 }).round({ Ana: 9 })
    expect(scene.setVitals('Bo', { down: null }).totals({ Bo: 5 }).playOut()).toEqual(['Ana 9', 'Bo 5'])
  })
})

describe('wounds', () => {
  const hurt = { weapons: [SWORD, KNIFE], vitals: { wounds: [newWound('basic'), newWound('special')] } }

  test('the worst wound hinders attack, defence and Strength ratings, but not Toughness or fixed ratings', () => {
    const scene = duel(hurt, hurt).attack('Bo', 'Sword')
    expect(scene.scores).toEqual([7, 7])
    expect(scene.margins(1).scores).toEqual([12, 10])
    expect(duel(hurt, hurt).attack('Bo', 'Knife').margins(1).scores).toEqual([10, 10])
  })

  test('summing wounds is a setting', () => {
    expect(duel(hurt, {}, { rules: { woundPenalty: 'sum' } }).attack('Bo').scores).toEqual([6, 10])
  })

  test('a wound reaches initiative at the next roll', () => {
    const scene = duel().attack('Bo').margins(1, -1, 4)
    expect(scene.playOut()).toEqual(['Bo 11'])
    expect(scene.dice(5, 5).dice(5, 5).get('Bo').turn.initiative).toBe(7)
  })

  test.each([
    [7, 7, 'dead'],
    [6, 7, null],
    [7, 6, null],
  ])('a hit by %i and a wound by %i leave the victim %s', (hit, wound, down) => {
    expect(
      duel({ weapons: [SWORD] })
        .attack('Bo', 'Sword')
        .margins(hit, 3, wound)
        .get('Bo').vitals.down,
    ).toBe(down)
  })
})

describe('counterattacks', () => {
  test.each([
    [-3, undefined],
    [-4, 'offer-counter'],
  ])('a melee margin of %i asks %s', (margin, asking) => {
    expect(duel().attack('Bo').margins(margin).asking).toBe(asking)
  })

  test('none follows a shot or an attack on the unaware', () => {
    expect(
      duel({ weapons: [PISTOL] })
        .attack('Bo', 'Pistol')
        .margins(-7).asking,
    ).toBeUndefined()
    expect(duel().attack('Bo', 'Unarmed', { unaware: true }).margins(-4).asking).toBeUndefined()
  })

  test('it needs a melee weapon, costs no action, and can itself be countered', () => {
    const scene = duel({}, { weapons: [PISTOL] })
      .attack('Bo')
      .margins(-4)
    expect(scene.refused({ type: 'counter', weapon: 'Pistol' }).kind).toBe('impossible')
    expect(scene.do({ type: 'counter', weapon: 'Unarmed' }).margins(-4).asking).toBe('offer-counter')
    expect(scene.do({ type: 'decline' }).playOut()).toEqual(['Bo 11'])
  })
})

describe('bursts and ammunition', () => {
  const gunner = { weapons: [weapon('Carbine', 12, { ranged: true, auto: true, shots: 12 }), PISTOL] }

  test.each([
    [3, 11],
    [5, 12],
    [10, 13],
  ] as const)('a burst of %i attacks at %i', (burst, score) => {
    const scene = duel(gunner).attack('Bo', 'Carbine', { burst })
    expect([scene.scores[0], scene.get('Ana').fired]).toEqual([score, [{ weapon: 'Carbine', shots: burst }]])
  })

  test('a burst of 10 at two targets rolls for each at +0', () => {
    const scene = new Scene({ Ana: gunner, Bo: {}, Cy: { Athletics: 12 } }).round({ Ana: 15, Bo: 9, Cy: 8 })
    expect(scene.attack('Bo', 'Carbine', { burst: 10, secondTargetId: scene.id('Cy') }).scores).toEqual([
      10, 10,
    ])
    expect(scene.margins(-1).scores).toEqual([10, 12])
    expect(scene.margins(-1).acting).toBe('Bo')
  })

  test('a burst needs an automatic weapon and the shots, and a reload costs one action', () => {
    const scene = duel(gunner)
    expect(scene.refused(scene.attackCommand('Bo', 'Pistol', { burst: 3 })).reason).toBe(
      'The Pistol cannot fire bursts.',
    )
    scene.attack('Bo', 'Carbine', { burst: 10 }).margins(-1).pass().round({ Ana: 15, Bo: 10 })
    expect(scene.refused(scene.attackCommand('Bo', 'Carbine', { burst: 3 })).reason).toBe(
      'The Carbine has only 2 left.',
    )
    expect(scene.act({ type: 'reload', weapon: 'Carbine' }).get('Ana').fired).toEqual([])
    expect(scene.acting).toBe('Bo')
  })
})

test('the standard order refuses the styles that are paid for in lag, and an undrawn weapon', () => {
  const scene = duel({ weapons: [SWORD], sheathed: true })
  expect(scene.refused(scene.attackCommand('Bo', 'Unarmed', { style: 'aggressive' })).kind).toBe('forbidden')
  expect(scene.refused(scene.attackCommand('Bo', 'Sword')).reason).toBe('Ana has not drawn the Sword.')
  expect(scene.do({ ...scene.attackCommand('Bo', 'Sword'), force: true }).asking).toBe('to-hit')
})

test('a Basic stun in the last round of a Special one outlasts it', () => {
  const scene = duel().do({ type: 'overrule', fighterId: 'f2', changes: { stunnedThrough: 1 } })
  expect(scene.attack('Bo').margins(1, 1, -1).round({ Ana: 9, Bo: 8 }).playOut()).toEqual(['Ana 9'])
})
