import { answerScene, beginScene } from '@shared/fights/scene'
import { clockName, crowdedOut, dyingWithin, elapse, killedByClock, onTheClock } from '@shared/party/clock'
import { setDown } from '@shared/party/vitals'
import { bleedsOutIn, newWound } from '@shared/rules/injury'
import { copyVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { DAWN, person, World } from './world'

const bleeding = (bleedsOutIn: number) => ({ wounds: [{ ...newWound('special'), bleedsOutIn }] })
const erupted = (primal: number) => ({ primal, eruption: { steeredBy: 'gm', burnsIn: 300 } }) as const

function wait(world: World, seconds: number) {
  const { settings, characters, history, news } = elapse(world, seconds, world.newId)
  world.commit({ put: [settings, ...characters, ...history] })
  return news
}

test('the clock reads as a day and a time', () => {
  expect([0, DAWN, 86_399, 2 * 86_400 + 50_700].map(clockName)).toEqual([
    'Day 1, 00:00',
    'Day 1, 08:00',
    'Day 1, 23:59',
    'Day 3, 14:05',
  ])
})

test('the warning names exactly those whom the time would kill', () => {
  const world = new World(person('Ada', bleeding(900)), person('Bo', bleeding(300), { role: 'named' }))
  const warned = (seconds: number) =>
    dyingWithin(onTheClock(world), seconds).map(({ character }) => character.id)
  expect([299, 300, 900].map(warned)).toEqual([[], ['Bo'], ['Bo', 'Ada']])
  expect(wait(world, 299)).toEqual([])
  expect(wait(world, 1)).toEqual(['Bo bleeds to death.'])
  expect(bleedsOutIn(world.character('Ada').vitals)).toBe(600)
})

test('a death is dated to its moment, and nothing happens to the dead afterwards', () => {
  const world = new World(person('Ada', { ...bleeding(400), ...erupted(3) }, { nature: 'kaiju' }))
  expect(wait(world, 86_400)).toEqual(['Ada bleeds to death.'])
  expect(world.all('history')).toMatchObject([{ at: DAWN + 400, text: 'Bled to death' }])
  expect(world.clock).toBe(DAWN + 86_400)
})

test('extras, and anyone in a running fight, are not on the campaign’s clock', () => {
  const world = new World(person('Ada', bleeding(60)), person('Thug', bleeding(60), { role: 'extra' }))
  world.start('Brawl', ['Ada'], [])
  wait(world, 3600)
  expect(['Ada', 'Thug'].map((id) => bleedsOutIn(world.character(id).vitals))).toEqual([60, 60])
})

test('timed conditions wear off, and others stay', () => {
  const dazed = { name: 'Dazed', modifier: -1, affects: 'everything', endsIn: 60 } as const
  const world = new World(person('Ada', { conditions: [dazed, { ...dazed, name: 'Cursed', endsIn: null }] }))
  expect(wait(world, 60)).toEqual(['Dazed wears off Ada.'])
  expect(world.character('Ada').vitals.conditions.map(({ name }) => name)).toEqual(['Cursed'])
})

test.each([
  ['transformed', 'turns human', null],
  ['summoned', 'retreats', null],
  ['possessing', 'banished', null],
  ['permanent', 'unconscious', 'knocked-out'],
] as const)(
  'a %s kaiju burns a Primal every five minutes, and ends in its own way',
  (manifestation, words, down) => {
    const world = new World(person('Ada', erupted(2), { nature: 'kaiju', manifestation }))
    wait(world, 599)
    expect(world.character('Ada').vitals).toMatchObject({ primal: 1, eruption: { burnsIn: 1 } })
    expect(wait(world, 1)[0]).toContain(words)
    expect(world.character('Ada').vitals).toMatchObject({ primal: 0, eruption: null, down })
  },
)

test.each([
  { left: 61, success: true, seconds: 60, after: null, down: null },
  { left: 61, success: false, seconds: 60, after: 1, down: null },
  { left: 60, success: true, seconds: 60, after: null, down: 'dead' },
  { left: 60, success: true, seconds: 0, after: null, down: null },
])(
  'first aid takes its time from everyone before it can help: %j',
  ({ left, success, seconds, after, down }) => {
    const world = new World(person('Ada', bleeding(left)), person('Bo', bleeding(900)))
    const aid = { type: 'first-aid', helper: world.character('Bo'), noTime: seconds === 0 } as const
    world.commit(beginScene(world, world.character('Ada'), aid, 1, world.newId).change!)
    world.commit(
      answerScene(world, { type: 'dictate', degree: success ? 'basic' : 'tie' }, world.newId).change ?? {},
    )
    const { vitals } = world.character('Ada')
    expect([bleedsOutIn(vitals), vitals.down, vitals.wounds.length]).toEqual([after, down, 1])
    expect([bleedsOutIn(world.character('Bo').vitals), world.clock]).toEqual([900 - seconds, DAWN + seconds])
  },
)

test('someone raised from the dead does not die again of the same wound', () => {
  const world = new World(person('Ada', bleeding(10)))
  wait(world, 10)
  const vitals = copyVitals(world.character('Ada').vitals)
  setDown(vitals, null)
  world.commit({ put: [{ ...world.character('Ada'), vitals }] })
  expect(wait(world, 60)).toEqual([])
})

test.each([
  [301, null],
  [300, 'dead'],
])('where a change of form heals, an hour kills only if the bleeding ends first: %i s', (left, down) => {
  for (const inFight of [false, true]) {
    const world = new World(
      person('Ada', { ...bleeding(left), ...erupted(1) }, { nature: 'kaiju' }),
      person('Bo'),
    )
    const settings = world.get('settings', 'settings')!
    world.commit({ put: [{ ...settings, rules: { ...settings.rules, woundsSurviveChange: false } }] })
    expect(killedByClock(world, 3600)).toHaveLength(down ? 1 : 0)
    if (inFight) {
      world.start('quay', ['Ada'], ['Bo'])
      world.play('quay', { type: 'pass-time', seconds: 3600, force: down !== null })
    } else
      expect(wait(world, 3600)[0]).toBe(
        `The eruption ends: Ada turns human again${down ? '' : ', and is healed'}.`,
      )
    expect(world.character('Ada').vitals.down).toBe(down)
  }
})

test.each([
  [[121, 121], []],
  [[121, 120], ['Bo']],
  [[121, 60], []],
  [[900, 121, 181], []],
  [[900, 121, 180], ['Cy']],
  [[900, 100, 121], ['Bo']],
])('with %j seconds to live, a minute spent on the first leaves no try for %j', (lives, late) => {
  const world = new World(...lives.map((left, index) => person(['Ada', 'Bo', 'Cy'][index]!, bleeding(left))))
  const found = crowdedOut(world, world.character('Ada').id, 60)
  expect(found.map(({ character }) => character.name)).toEqual(late)
})
