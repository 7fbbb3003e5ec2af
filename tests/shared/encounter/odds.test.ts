import type { Attack } from '@shared/encounter/actions'
import type { Command } from '@shared/encounter/commands'
import { copyFight } from '@shared/encounter/copy-fight'
import { apply } from '@shared/encounter/engine'
import type { FightEvent } from '@shared/encounter/events'
import type { Fight } from '@shared/encounter/fight'
import { oddsFrom } from '@shared/encounter/map/foresight'
import { strikeOf } from '@shared/encounter/strikes'
import { moveIntent, TAKE_COVER } from '@shared/encounter/tactical/intents'
import { blowOdds, intentChances } from '@shared/encounter/tactical/odds'
import type { Intent } from '@shared/encounter/tactical/state'
import { attackOdds } from '@shared/rules/attack-odds'
import { DICE_STYLES } from '@shared/rules/house-rules'
import { newWound } from '@shared/rules/injury'
import { SEVERITIES } from '@shared/rules/vitals'
import { describe, expect, test } from 'vitest'
import { duel, PISTOL, Scene, SPEAR, SWORD, type Who } from './scene'

const TRIALS = 20_000

/** Plays the same moment many times with one running generator, and counts how often each named thing happens. */
function frequencies(
  start: Fight,
  play: (fight: Fight, send: (command: Command) => FightEvent[]) => string[],
) {
  const counts = new Map<string, number>()
  let { generator } = start
  for (let trial = 0; trial < TRIALS; trial++) {
    const fight = { ...copyFight(start), asks: 'nobody' as const, generator }
    for (const name of play(fight, (command) => apply(fight, command).events!))
      counts.set(name, (counts.get(name) ?? 0) + 1)
    generator = fight.generator
  }
  return counts
}

/** Four standard errors; what cannot happen must never. */
function expectLike(counts: Map<string, number>, odds: Record<string, number>) {
  for (const [name, chance] of Object.entries(odds)) {
    const error = Math.abs((counts.get(name) ?? 0) / TRIALS - chance)
    expect(error, name).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / TRIALS))
  }
}

const dazzled = { name: 'Dazzled', modifier: -2, affects: 'everything', endsIn: null } as const

describe.each(DICE_STYLES)('with %s dice, the engine gives the odds shown for', (dice) => {
  test.each<[string, Who, Who, Partial<Attack>]>([
    [
      'a wounded sword against a spear',
      { weapons: [SWORD], Prowess: 14, vitals: { wounds: [newWound('basic')] } },
      { role: 'player', weapons: [SPEAR], armor: { body: 3, head: 0 } },
      { extraDamage: 2 },
    ],
    [
      'a head shot through cover',
      { weapons: [PISTOL], Prowess: 14 },
      { Strength: 19, vitals: { conditions: [dazzled] } },
      { style: 'called-head', range: 'medium', cover: 1 },
    ],
  ])('%s', (_name, ana, bo, how) => {
    const scene = duel(ana, bo, { rules: { dice } })
    const command = scene.attackCommand('Bo', ana.weapons![0]!.name, how)
    const odds = attackOdds(
      strikeOf(scene.fight, scene.get('Ana'), scene.get('Bo'), command.action as Attack),
    )
    const counts = frequencies(scene.fight, (fight, send) => {
      const happened = send(command).flatMap((event) => {
        if (event.type === 'attack') return event.hit ? ['hit'] : []
        if (event.type !== 'stun' && event.type !== 'wound') return []
        return [`${event.type} ${event.severity}`, ...('killed' in event && event.killed ? ['kill'] : [])]
      })
      return fight.steps[0]?.type === 'offer-counter' ? ['counter'] : happened
    })
    const degrees = SEVERITIES.flatMap((each) => [
      [`stun ${each}`, odds.stun[each]],
      [`wound ${each}`, odds.wound[each]],
    ])
    expectLike(counts, {
      hit: odds.hit,
      counter: odds.counter,
      kill: odds.kill,
      ...Object.fromEntries(degrees),
    })
  })
})

test('the engine gives the odds shown for a tactical attack on a defender with bonus dice', () => {
  const scene = new Scene({ Ana: { Prowess: 22 }, Bo: { role: 'extra' } }, { order: 'tactical' }).do({
    type: 'next-round',
  })
  const defend: Intent = { kind: 'defend', text: '', targetId: null, weapon: null, adjustment: -4 }
  scene.do({
    type: 'declare',
    plans: [{ fighterId: 'f2', plan: { intents: [defend], bonusDice: 2, secret: false } }],
  })
  const [attacker, target] = [scene.get('Ana'), scene.get('Bo')]
  const plan = attacker.core.plan!
  const intent = plan.intents[0]!
  const odds = blowOdds(
    scene.fight,
    { attacker, intent, target },
    intentChances(scene.fight, attacker, plan, intent),
  )

  const counts = frequencies(scene.fight, (_fight, send) => {
    send({ type: 'roll-turn' })
    const { effect, lost } = send({ type: 'resolve' }).find((event) => event.type === 'blow')!
    return [
      `${effect === 'miss' ? 'no ' : ''}hit`,
      `${lost > 0 ? '' : 'un'}hurt`,
      ...(effect === 'hit' ? [] : [effect]),
    ]
  })
  expect(odds.mortal).toBeGreaterThan(0.01)
  expectLike(counts, { ...odds })
})

describe('with a map, the engine gives the odds shown', () => {
  const map = 'Yard - Floor -sight- Catwalk (cover 2)'
  const cast = { Ana: { weapons: [PISTOL], Prowess: 19 }, Bo: { role: 'extra' } } satisfies Record<
    string,
    Who
  >

  test('for a shot from another zone at someone who has taken cover', () => {
    const scene = new Scene(cast, { map }).round({ Ana: 15, Bo: 16 }).act({ type: 'take-cover' })
    const attack = scene.attackCommand('Bo', 'Pistol')
    const { hit, kill } = oddsFrom(scene.fight, 'f1', attack.action as Attack, 'Floor')!
    expect(hit).toBeCloseTo(0.72, 12)
    scene.do({ type: 'put', id: 'f1', zoneId: 'Floor' })
    const counts = frequencies(scene.fight, (_fight, send) =>
      send(attack).flatMap((event) =>
        event.type === 'attack' && event.hit ? 'hit' : event.type === 'wound' && event.killed ? 'kill' : [],
      ),
    )
    expectLike(counts, { hit, kill })
  })

  test('for a tactical shot that is declared with a move, at someone who declares cover', () => {
    const scene = new Scene(cast, { map, order: 'tactical' }).do({ type: 'next-round' })
    const intent = { ...scene.get('Ana').core.plan!.intents[0]!, adjustment: 14 }
    const plan = { intents: [moveIntent('Floor'), intent], bonusDice: 0, secret: false }
    scene.do({
      type: 'declare',
      plans: [
        { fighterId: 'f1', plan },
        { fighterId: 'f2', plan: { ...plan, intents: [TAKE_COVER] } },
      ],
    })
    const [attacker, target] = [scene.get('Ana'), scene.get('Bo')]
    const { hit, hurt } = blowOdds(
      scene.fight,
      { attacker, intent, target },
      intentChances(scene.fight, attacker, plan, intent),
    )
    const counts = frequencies(scene.fight, (_fight, send) => {
      for (const type of ['roll-turn', 'resolve', 'resolve'] as const) send({ type })
      const { effect, lost } = send({ type: 'resolve' }).find((event) => event.type === 'blow')!
      return [effect === 'miss' ? 'miss' : 'hit', lost > 0 ? 'hurt' : 'unhurt']
    })
    expect(hurt).toBeGreaterThan(0.05)
    expectLike(counts, { hit, hurt })
  })
})

test('the odds leave out damage that a hold replaces, and counterattacks that a setting forbids', () => {
  const { fight } = duel({}, {}, { rules: { countersCanBeCountered: false } })
  const attack = {
    type: 'attack',
    targetId: 'f2',
    weapon: 'Wrestling',
    style: 'standard',
    forHold: true,
    counter: true,
  } as const
  const odds = attackOdds(strikeOf(fight, fight.fighters[0]!, fight.fighters[1]!, attack))
  expect([odds.kill, odds.counter]).toEqual([0, 0])
  // Only a Tie does damage: one time in ten, a graze of 7 against 10.
  expect(odds.stun.basic).toBeCloseTo(0.1 * 0.15, 12)
})
