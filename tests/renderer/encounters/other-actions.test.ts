import { narrate } from '@shared/encounter/narrate'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { energyOffers } from '../../../src-renderer/encounters/offers/energy-offers'
import { grapplingOffer, otherActions } from '../../../src-renderer/encounters/turn/other-actions'
import { Scene } from '../../shared/encounter/scene'

const bleeding = (bleedsOutIn: number) => ({
  vitals: newVitals({ wounds: [{ severity: 'special', bleedsOutIn }] }),
})

function firstAidBy(scene: Scene, name: string) {
  const offers = otherActions(scene.fight, scene.get(name))
  return offers.filter(({ action }) => action.type === 'tend').map(({ text }) => text)
}

test('first aid has no odds for a patient whose clock ends with the attempt', () => {
  const scene = new Scene({ Ada: {}, Bo: bleeding(60), Cy: bleeding(61) }, { rules: { firstAidSeconds: 60 } })
  expect(firstAidBy(scene, 'Ada')).toEqual([
    expect.stringMatching(/^First aid on Bo: too late/),
    expect.stringMatching(/^First aid on Cy: [\d<>.]+%/),
  ])
})

test('a vehicle gives no first aid, and neither closes to grapple nor is closed with', () => {
  const scene = new Scene({ Ada: {}, Bo: bleeding(900), Jeep: { nature: 'vehicle' } })
  const closes = (by: string, on: string) =>
    grapplingOffer(scene.fight, scene.get(by), scene.get(on)) !== null
  expect(['Ada', 'Jeep'].map((name) => firstAidBy(scene, name).length)).toEqual([1, 0])
  expect([closes('Ada', 'Bo'), closes('Ada', 'Jeep'), closes('Jeep', 'Ada')]).toEqual([true, false, false])
})

test('first aid gives the skill that would be rolled, after the healer’s wounds', () => {
  const skills = [{ name: 'First Aid', score: 13, specialties: [] }]
  const vitals = newVitals({ wounds: [{ severity: 'exceptional', bleedsOutIn: null }] })
  expect(firstAidBy(new Scene({ Ada: { skills, vitals }, Bo: bleeding(900) }), 'Ada')).toEqual([
    expect.stringContaining('10% (skill 8 against 13)'),
  ])
})

test('a kaiju that is dead or in reserve cannot be talked down', () => {
  const kaiju = {
    nature: 'kaiju',
    vitals: { primal: 5, eruption: { steeredBy: 'gm', burnsIn: 300 } },
  } as const
  const cast = { Ada: {}, Here: kaiju, Dead: kaiju, Away: { ...kaiju, arrives: 'called' } } as const
  const [standard, tactical] = [
    new Scene(cast).round({ Ada: 15, Here: 9, Dead: 5 }),
    new Scene(cast, { order: 'tactical' }),
  ]
  for (const scene of [standard, tactical]) scene.setVitals('Dead', { down: 'dead' })
  const talks = (offers: { text: string }[]) =>
    offers.flatMap(({ text }) => /^Talk (\w+)/.exec(text)?.[1] ?? [])
  expect(talks(otherActions(standard.fight, standard.get('Ada')))).toEqual(['Here'])
  expect(
    talks(energyOffers(tactical.fight, tactical.get('Ada')).map(({ label }) => ({ text: label }))),
  ).toEqual(['Here'])
})

test('first aid’s odds are those at the end of its minute', () => {
  const skills = [{ name: 'First Aid', score: 13, specialties: [] }]
  const dazed = (endsIn: number) => ({
    skills,
    vitals: newVitals({ conditions: [{ name: 'Dazed', modifier: -6, affects: 'everything', endsIn }] }),
  })
  const scene = new Scene({ Ada: dazed(9), Di: dazed(90), Ed: bleeding(30), Bo: bleeding(900) })
  expect(['Ada', 'Di', 'Ed'].map((name) => firstAidBy(scene, name).at(-1))).toEqual([
    expect.stringContaining('Bo: 45% (skill 13 '),
    expect.stringContaining('Bo: 6% (skill 7 '),
    expect.stringContaining('Bo: too late'),
  ])
})

test.each([
  ['Bo', 'Guard begins first aid on Guard.'],
  ['Ada', 'Guard begins first aid on their own wounds.'],
])('first aid on %s, where both go by one name', (patient, told) => {
  const scene = new Scene({ Ada: bleeding(900), Bo: bleeding(900) })
  const event = { type: 'fact', fact: 'tends', by: scene.id('Ada'), on: scene.id(patient), text: '' } as const
  expect(narrate([event], () => 'Guard')[0]!.text).toBe(told)
})
