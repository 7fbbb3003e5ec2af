import { describe, expect, test } from 'vitest'
import { sumOf } from '@shared/rules/modifiers'
import { KNIFE, PISTOL, Scene, SWORD } from './scene'

describe('the phased order’s worked examples', () => {
  test.each([
    [10, [10]],
    [13, [13, 3]],
    [22, [22, 12, 2]],
  ])('a total of %i at lag 10 acts on %j', (total, phases) => {
    const scene = new Scene({ Edda: { Prowess: 13 } }, { order: 'phased' }).round({ Edda: total })
    expect(scene.playOut()).toEqual(phases.map((phase) => `Edda ${phase}`))
  })

  test('Reaction 13 at speed 3 with +3 −4 acts on 15, 8 and 1', () => {
    const scene = new Scene({ Edda: { Prowess: 13, speed: 3 } }, { order: 'phased' })
    expect(scene.do({ type: 'next-round' }).dice(3, 4).playOut()).toEqual(['Edda 15', 'Edda 8', 'Edda 1'])
  })

  test('a hasted swordswoman draws, strikes, is delayed, and goes for the head', () => {
    const scene = new Scene(
      {
        Edda: {
          role: 'player',
          Prowess: [15, { Reaction: 13 }],
          Strength: 13,
          speed: 3,
          weapons: [SWORD],
          sheathed: true,
        },
        Troll: { Prowess: [14, { Reaction: 12 }], Strength: [14, { Toughness: 18 }] },
      },
      { order: 'phased' },
    )
    scene.do({ type: 'next-round' }).dice(5, 2).dice(7, 4)
    expect(scene.fight.fighters.map(({ turn }) => turn.initiative)).toEqual([19, 15])

    scene.act({ type: 'draw', weapon: 'Sword', from: 'holster' })
    expect([scene.acting, scene.fight.count]).toEqual(['Edda', 16])
    scene.attack('Troll', 'Sword', { style: 'aggressive' }).dice(4, 5)
    expect(scene.last('attack')).toMatchObject({ hit: 'basic', result: { acting: { total: 15 } } })
    scene.margins(-1, -1)
    expect(scene.get('Edda').turn.at).toBe(11)

    expect([scene.acting, scene.fight.count]).toEqual(['Troll', 15])
    scene.attack('Edda').margins(1, 1, 1)
    expect([scene.acting, scene.fight.count]).toEqual(['Edda', 8])

    scene.attack('Troll', 'Sword', { style: 'called-head' }).dice(7, 1)
    expect(scene.last('attack')).toMatchObject({
      hit: 'exceptional',
      result: { acting: { total: 17 }, resisting: { total: 14 } },
    })
    expect(scene.scores).toEqual([23, 18])
    scene.margins(0)
    expect(scene.scores).toEqual([23, 18])
    expect(scene.margins(0).playOut()).toEqual(['Troll 5'])
  })
})

describe('the standard order’s worked examples', () => {
  const cast = {
    Wick: {
      role: 'player',
      Prowess: [12, { Reaction: 14, Unarmed: 14 }],
      Strength: [12, { Toughness: 13, Wrestling: 13 }],
    },
    Harl: {
      Prowess: [12, { Reaction: 13, Knives: 13 }],
      Strength: [12, { Wrestling: 15 }],
      weapons: [KNIFE],
    },
  } satisfies ConstructorParameters<typeof Scene>[0]
  const brawl = () => {
    const scene = new Scene(cast)
    return scene.do({ type: 'overrule', fighterId: scene.id('Wick'), changes: { defendsWith: 'Unarmed' } })
  }

  test('the quicker holds, interrupts and grazes with a knife, to no effect', () => {
    const scene = brawl().do({ type: 'next-round' }).dice(7, 5).dice(8, 3)
    expect(scene.fight.fighters.map(({ turn }) => turn.initiative)).toEqual([16, 18])
    scene.hold().attack('Harl')
    expect(scene.asking).toBe('offer-interrupt')

    scene.do({ type: 'step-in', fighterId: scene.id('Harl') }).attack('Wick', 'Knife')
    expect(scene.scores).toEqual([13, 14])
    scene.dice(5, 6).dice(4, 5).dice(2, 8)
    expect(scene.last('attack').hit).toBe('tie')
    expect(scene.last('stun')).toMatchObject({
      severity: null,
      result: { acting: { total: 4 }, resisting: { total: 12 } },
    })
    expect(scene.last('wound')).toMatchObject({
      severity: null,
      result: { acting: { total: 4 }, resisting: { total: 7 } },
    })
    expect([scene.acting, scene.asking]).toEqual(['Wick', 'to-hit'])
  })

  test('closing with 16 against 13 and a tackle of 19 against Wrestling 15 cancels the victim’s action', () => {
    const scene = brawl().round({ Wick: 17, Harl: 12 })
    scene.act({ type: 'close', targetId: scene.id('Harl') }).dice(4, 2)
    expect(scene.last('test').result).toMatchObject({ acting: { total: 16 }, resisting: { total: 13 } })
    expect([scene.acting, scene.get('Wick').grappling]).toEqual(['Wick', [scene.id('Harl')]])

    scene.attack('Harl', 'Unarmed', { extraDamage: 2 }).dice(6, 1)
    expect(scene.last('attack')).toMatchObject({
      hit: 'special',
      result: { acting: { total: 19 }, resisting: { total: 15 } },
    })
    scene.margins(2, -1)
    expect(sumOf(scene.last('stun').result.acting.modifiers)).toBe(12 + 3 + 2)
    expect(scene.story).toContain('Harl spends the action recovering.')
    expect(scene.fight.round).toBe(2)
  })

  test('16 holds to 13, both draw, and both act on 8 with the holder first', () => {
    const armed = { weapons: [PISTOL], sheathed: true }
    const scene = new Scene({ Wick: armed, Harl: { ...armed, Prowess: 13 } }).round({ Wick: 16, Harl: 13 })
    const draw = { type: 'draw', weapon: 'Pistol', from: 'holster' } as const
    scene
      .hold()
      .act(draw)
      .do({ type: 'step-in', fighterId: scene.id('Wick') })
      .act(draw)
    expect(scene.fight.fighters.map(({ stowed }) => stowed)).toEqual([[], []])
    expect(scene.playOut()).toEqual(['Wick 8', 'Harl 8'])
  })
})

test('a score of 13 with the middle of 2, 6 and 7 totals 19', () => {
  const scene = new Scene({ Noor: { Prowess: 13 } }, { rules: { dice: 'middle' } })
  expect(scene.do({ type: 'next-round' }).dice(2, 6, 7).last('initiative').roll.total).toBe(19)
})
