import { attackOn } from '@shared/encounter/aim'
import { apply } from '@shared/encounter/engine'
import { copyFight } from '@shared/encounter/copy-fight'
import { strikeOf } from '@shared/encounter/strikes'
import { attackOdds } from '@shared/rules/attack-odds'
import { saveGenerator, seedGenerator } from '@shared/rules/dice'
import { expect, test } from 'vitest'
import { POWERS, Scene, type Setting, type Who } from './scene'

const CAST: Record<string, Who> = {
  Ana: { nature: 'kaiju', Prowess: 14, powers: POWERS, vitals: { primal: 2 } },
  Bo: { zoneId: 'Quay', Athletics: 13 },
  Cy: { zoneId: 'Quay', Athletics: 16 },
  Di: { zoneId: 'Yard' },
}
const field = (setting: Setting = {}) => new Scene(CAST, { map: 'Yard - Quay', ...setting })
const begun = () => field().round({ Ana: 15, Bo: 9, Cy: 8, Di: 7 })
const conditions = (scene: Scene) =>
  scene.fight.fighters.map(({ vitals }) => vitals.conditions.map(({ name }) => name).join())

test('a zone has one roll to hit, Stun and Wound for each who is hit, and a test for its buildings', () => {
  const scene = begun().do({
    type: 'add-structure',
    name: 'Tower',
    toughness: 26,
    people: 40,
    zoneId: 'Quay',
  })
  scene
    .attack('Bo', 'Blaze')
    .margins(4)
    .do({ type: 'dictate', degree: 'tie' })
    .do({ type: 'dictate', degree: 'basic' })
  expect(scene.last('attack')).toMatchObject({ on: scene.id('Cy'), hit: 'basic', result: { margin: 1 } })
  scene.restart().do({ type: 'dictate', degree: 'tie' }).do({ type: 'dictate', degree: 'tie' }).margins(7)
  expect(scene.fight.structures[0]?.damage).toBe('collapsed')
  expect(['Bo', 'Cy', 'Di'].map((name) => scene.get(name).vitals.wounds.length)).toEqual([1, 0, 0])
})

test('a condition goes to those who are hit, and the cost is paid by a miss too', () => {
  expect(conditions(begun().attack('Bo', 'Fog').margins(2))).toEqual(['', 'Blinded', '', ''])
  const missed = begun().attack('Bo', 'Fog').margins(-5)
  expect([missed.get('Ana').vitals.primal, missed.asking, missed.acting]).toEqual([1, undefined, 'Bo'])
  const poor = begun().setVitals('Ana', { primal: 0 })
  expect(poor.refused(poor.attackCommand('Bo', 'Fog')).reason).toBe('Ana has 0 Primal, and needs 1.')
})

test('a condition that helps needs no roll, and one for its user takes no turn', () => {
  const scene = begun().do({ type: 'power', fighterId: 'f1', index: 3 }).attack('Di', 'Ward')
  expect([conditions(scene), scene.acting]).toEqual([['Hard', '', '', 'Warded'], 'Bo'])
})

test('the odds shown against someone else in the zone are how often the engine hits them', () => {
  const scene = begun().do({ type: 'set-asks', asks: 'nobody' })
  const [ana, cy, command] = [scene.get('Ana'), scene.get('Cy'), scene.attackCommand('Bo', 'Fog')]
  const odds = attackOdds(strikeOf(scene.fight, ana, cy, attackOn(scene.fight, ana, cy, { weapon: 'Fog' })))
  const runs = Array.from({ length: 2000 }, (_, seed) => {
    const fight = { ...copyFight(scene.fight), generator: saveGenerator(seedGenerator(seed)) }
    apply(fight, command)
    return fight.fighters[2]!.vitals.conditions.length
  })
  expect(Math.abs(runs.filter(Boolean).length / runs.length - odds.hit)).toBeLessThan(0.04)
})

test('in the tactical order one total meets each defence, and a power is not declared again by itself', () => {
  const scene = field({ order: 'tactical' }).do({ type: 'next-round' })
  const intents = [{ kind: 'attack' as const, text: '', targetId: 'f2', weapon: 'Fog', adjustment: 0 }]
  scene.do({ type: 'declare', plans: [{ fighterId: 'f1', plan: { intents, bonusDice: 0, secret: false } }] })
  scene.round({ Ana: 16, Bo: 9, Cy: 15, Di: 7 })
  while (scene.acting !== 'Ana') scene.pass()
  scene.do({ type: 'resolve' })
  expect([conditions(scene), scene.get('Ana').vitals.primal]).toEqual([['', 'Blinded', '', ''], 1])
  scene.playOut()
  expect(scene.do({ type: 'next-round' }).get('Ana').core.plan?.intents.at(-1)?.weapon).toBe('Unarmed')
})
