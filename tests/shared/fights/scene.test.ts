import type { Character } from '@shared/campaign/character'
import { readCampaign, writeCampaign } from '@shared/campaign/file/format'
import { settingsOf } from '@shared/campaign/lookups'
import { RecordSet } from '@shared/campaign/record-set'
import type { Command } from '@shared/encounter/commands'
import type { TestStep } from '@shared/encounter/steps'
import { answerScene, beginScene, waitingScene, type SceneDeed } from '@shared/fights/scene'
import { bleedsOutIn, newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'
import { DAWN, person, World } from '../party/world'

const bleeding = (bleedsOutIn: number) => ({ wounds: [{ ...newWound('special'), bleedsOutIn }] })

function table(...cast: Character[]) {
  const world = new World(...cast)
  const begin = (id: string, deed: SceneDeed) => {
    const { change, refusal } = beginScene(world, world.character(id), deed, 1, world.newId)
    if (change) world.commit(change)
    return refusal?.reason
  }
  const answer = (command: Command) => world.commit(answerScene(world, command, world.newId).change!)
  const asking = () => (waitingScene(world)?.steps[0] as TestStep | undefined)?.purpose.type
  return {
    world,
    begin,
    answer,
    asking,
    win: () => answer({ type: 'dictate', degree: 'basic' }),
    lose: () => answer({ type: 'dictate', degree: 'tie' }),
  }
}

const kaiju = (primal: number) => person('Ada', { primal, celestial: 2 }, { nature: 'kaiju' })

test('a backlash leads to the roll to resist, then to the roll to steer, and each is a line of history', () => {
  const { world, begin, asking, win, lose } = table(kaiju(2), person('Bo', { celestial: 2 }))
  begin('Ada', { type: 'backlash' })
  expect(asking()).toBe('resist')
  lose()
  expect(asking()).toBe('steer')
  win()
  expect([asking(), world.character('Ada').vitals.eruption?.steeredBy]).toEqual([undefined, 'player'])
  begin('Ada', { type: 'talk-down', helper: world.character('Bo') })
  win()
  expect(world.character('Ada').vitals).toMatchObject({ primal: 3, eruption: null })
  expect(world.character('Bo').vitals.celestial).toBe(1)
  expect(world.story('Ada')).toEqual([
    'A backlash added 1 Primal',
    'Failed to resist',
    'Erupted',
    'Talked down by Bo',
  ])
  expect(world.clock).toBe(DAWN)
})

test('nobody erupts on no Primal, and burning the last of it ends an eruption', () => {
  const none = table(kaiju(0))
  expect(none.begin('Ada', { type: 'erupt' })).toMatch(/Primal/)
  const { world, begin, win } = table(kaiju(1))
  begin('Ada', { type: 'erupt' })
  win()
  begin('Ada', { type: 'calm' })
  expect(world.character('Ada').vitals).toMatchObject({ primal: 0, celestial: 1, eruption: null })
  expect(world.story('Ada').at(-1)).toContain('turns human')
})

test.each([
  [false, 60],
  [true, 0],
])('first aid with noTime %s takes %i seconds, once, for everyone', (noTime, seconds) => {
  const { world, begin, win } = table(
    person('Ana', bleeding(500)),
    person('Bo', bleeding(600)),
    person('Cy', bleeding(700)),
  )
  begin('Bo', { type: 'first-aid', helper: world.character('Ana'), noTime })
  win()
  expect(['Ana', 'Bo', 'Cy'].map((id) => bleedsOutIn(world.character(id).vitals))).toEqual([
    500 - seconds,
    null,
    700 - seconds,
  ])
  expect([world.clock, world.story('Bo')]).toEqual([DAWN + seconds, ['Ana stopped the bleeding']])
})

test.each([
  [60, undefined],
  [61, 'first-aid'],
])('a healer with %i seconds to live must outlast the minute', (left, roll) => {
  const { world, begin, asking } = table(person('Ana', bleeding(left)), person('Bo', bleeding(600)))
  begin('Bo', { type: 'first-aid', helper: world.character('Ana'), noTime: false })
  expect([asking(), world.story('Ana')]).toEqual([roll, roll ? [] : ['Bled to death']])
})

test('T11: a roll that waits on Karma is in the file with its dice, and no other takes its place', () => {
  const { world, begin, answer } = table(
    person('Ana', { karma: 1 }, { skills: [{ name: 'First Aid', score: 13, specialties: [] }] }),
    person('Bo', bleeding(600)),
  )
  const settings = settingsOf(world)
  world.commit({ put: [{ ...settings, rules: { ...settings.rules, dice: 'middle' } }] })
  const aid = { type: 'first-aid', helper: world.character('Ana'), noTime: true } as const
  begin('Bo', aid)
  answer({ type: 'roll', acting: { faces: [1, 2, 10] }, resisting: { faces: [5, 5, 5] } })
  expect(begin('Bo', aid)).toMatch(/waiting on Karma/)

  const reopened = new RecordSet(readCampaign(writeCampaign(world.records)).records)
  expect(waitingScene(reopened)!.steps[0]).toMatchObject({ dice: { acting: { faces: [1, 2, 10] } } })
  reopened.apply(
    answerScene(reopened, { type: 'karma', by: 'acting', takes: 'own-high' }, world.newId).change!,
  )
  expect([
    reopened.get('character', 'Ana')!.vitals.karma,
    bleedsOutIn(reopened.get('character', 'Bo')!.vitals),
  ]).toEqual([0, null])
})

test('a roll lapses when its patient has been healed on the sheet', () => {
  const { world, begin, asking } = table(person('Ana'), person('Bo', bleeding(600)))
  begin('Bo', { type: 'first-aid', helper: world.character('Ana'), noTime: true })
  world.setVitals('Bo', { wounds: [] })
  expect(asking()).toBeUndefined()
  expect(waitingScene(world)).toBeNull()
})

test('a stun outlasts a roll that waits and is then replaced', () => {
  const stun = { name: 'Stunned', modifier: 0, affects: 'everything', stuns: true, endsIn: 9 } as const
  const { world, begin } = table(
    person('Ada', { primal: 2, conditions: [stun] }, { nature: 'kaiju' }),
    person('Bo', { primal: 2 }, { nature: 'kaiju' }),
  )
  begin('Ada', { type: 'backlash' })
  begin('Bo', { type: 'backlash' })
  expect(world.character('Ada').vitals).toMatchObject({ primal: 3, conditions: [stun] })
})
