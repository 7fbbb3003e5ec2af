import { newCharacter, beingOf } from '@shared/campaign/character'
import { passTime } from '@shared/rules/time'
import { ORDERS } from '@shared/encounter/fight'
import { isGiant } from '@shared/rules/kaiju'
import { Rehearsal } from '@shared/rehearsal/rehearsal'
import { expect, test } from 'vitest'
import { CLAW, duel, GIANT_SIZE, KNIFE, Scene, traits, type Who } from './scene'

const KAIJU = 'Ana’s kaiju'
const ERUPTED = { steeredBy: 'gm', burnsIn: 300 } as const
const summoner = (vitals: Who['vitals']): Who => ({
  nature: 'kaiju',
  manifestation: 'summoned',
  weapons: [KNIFE],
  powers: [GIANT_SIZE],
  erupted: { traits: traits({ Strength: 35 }), weapons: [CLAW], armor: { body: 0, head: 0 } },
  vitals: { celestial: 0, ...vitals },
})
const MAW: Who = { Strength: 35, powers: [GIANT_SIZE], weapons: [CLAW] }
const ana = { fighterId: 'f1' }
const summoned = (primal = 3) =>
  duel(summoner({ primal }), MAW)
    .do({ type: 'erupt', ...ana })
    .totals({ [KAIJU]: 19 })

test('the kaiju joins beside its summoner, acts that round however it rolls, and spends the summoner’s Primal', () => {
  const scene = summoned()
  expect([scene.asking, scene.labels]).toEqual([undefined, ['Ana', 'Bo', KAIJU]])
  expect(['Ana', KAIJU].map((name) => isGiant(scene.get(name), scene.fight.rules))).toEqual([false, true])
  expect([scene.acting, scene.pass().acting]).toEqual(['Ana', KAIJU])
  scene.attack('Bo', 'Claw', { primal: 1 }).margins(1, -1, 1)
  expect(scene.story).toContain(`${KAIJU} hits Bo with the Claw. Bo takes a Basic wound.`)
  expect(scene.get('Ana').vitals.primal).toBe(2)
})

test('its wounds are its own, and end when it retreats', () => {
  const scene = summoned(2).pass().pass().attack(KAIJU, 'Claw').margins(1, -1, 1)
  expect(['Ana', KAIJU].map((name) => scene.get(name).vitals.wounds.length)).toEqual([0, 1])
  scene.round({ Ana: 15, Bo: 11, [KAIJU]: 9 }).playOut()
  expect(scene.story).toContain(`${KAIJU} retreats.`)
  scene
    .totals({ Ana: 15, Bo: 11 })
    .setVitals('Ana', { primal: 2 })
    .do({ type: 'erupt', ...ana })
  expect(scene.labels).toHaveLength(3)
  expect(scene.get(KAIJU)).toMatchObject({ presence: 'present', vitals: { wounds: [] } })
})

test('it retreats when its summoner is out, and removing it ends the eruption', () => {
  const fallen = summoned().setVitals('Ana', { down: 'knocked-out' })
  expect([fallen.get(KAIJU).presence, fallen.get('Ana').vitals.eruption]).toEqual(['fled', null])
  const scene = summoned()
  scene.do({ type: 'remove', fighterId: scene.id(KAIJU) })
  expect([scene.labels, scene.get('Ana').vitals.eruption]).toEqual([['Ana', 'Bo'], null])
})

test('one that is erupted in a fight from format 1 stays one fighter until that eruption ends', () => {
  const scene = duel(summoner({ primal: 1 }), MAW)
  Object.assign(scene.get('Ana'), { standsApart: undefined }).vitals.eruption = { ...ERUPTED }
  scene.restart().pass()
  expect([scene.labels, isGiant(scene.get('Ana'), scene.fight.rules)]).toEqual([['Ana', 'Bo'], true])
  scene
    .pass()
    .totals({ Ana: 15, Bo: 11 })
    .setVitals('Ana', { primal: 2 })
    .do({ type: 'erupt', ...ana })
  expect(scene.labels).toContain(KAIJU)
})

test.each(ORDERS)(
  'in the %s order, one who comes erupted brings it along, and it wins rehearsals',
  (order) => {
    const cast = {
      Ana: summoner({ primal: 30, eruption: ERUPTED }),
      Bo: { ...MAW, Strength: 26, Prowess: 4 },
    }
    const scene = new Scene(cast, { order, asks: 'nobody' })
    expect(new Rehearsal(scene.fight).play(40).report().wins[0]).toBeGreaterThan(4)
    expect(scene.do({ type: 'next-round' }).labels).toContain(KAIJU)
  },
)

test('where a change of form heals, a summoner is not healed by calling, by losing the kaiju or by the clock', () => {
  const scene = new Scene(
    { Ana: summoner({ primal: 1 }), Bo: { weapons: [KNIFE] } },
    { rules: { woundsSurviveChange: false } },
  )
  scene.round({ Bo: 15, Ana: 11 }).attack('Ana', KNIFE.name).margins(1, -1, 1)
  scene.do({ type: 'erupt', ...ana }).totals({ [KAIJU]: 5 })
  const { sheet, vitals } = structuredClone(scene.get('Ana'))
  expect(vitals.wounds).toHaveLength(1)
  scene.playOut()
  expect(scene.story).toContain(`${KAIJU} retreats.`)
  expect(scene.story).not.toContain('healed')
  expect(scene.get('Ana').vitals.wounds).toHaveLength(1)
  const passed = passTime(beingOf(newCharacter('ana', { ...sheet, vitals })), 600, scene.fight.rules)
  expect([passed.burntOut, vitals.wounds.length]).toEqual([true, 1])
})
