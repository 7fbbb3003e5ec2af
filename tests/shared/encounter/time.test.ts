import { describe, expect, test } from 'vitest'
import { newWound } from '@shared/rules/injury'
import { duel, Scene } from './scene'

const medic = { skills: [{ name: 'First Aid', score: 14, specialties: [] }] }
const bleeding = () => duel(medic, { vitals: { wounds: [newWound('special'), newWound('exceptional')] } })

test('each wound has its own clock, which a round shortens by 3 seconds', () => {
  expect(
    bleeding()
      .pass()
      .pass()
      .get('Bo')
      .vitals.wounds.map((wound) => wound.bleedsOutIn),
  ).toEqual([897, 297])
})

test('time that would kill is refused with a warning, and kills once the GM insists', () => {
  const scene = bleeding().do({ type: 'pass-time', seconds: 299 })
  expect(scene.refused({ type: 'pass-time', seconds: 1 })).toEqual({
    kind: 'forbidden',
    reason: 'Bo bleeds out in 1 s.',
  })
  expect(scene.do({ type: 'pass-time', seconds: 1, force: true }).get('Bo').vitals.down).toBe('dead')
})

test('first aid takes a minute against the hardest wound; a Tie fails, and a retry stops all bleeding', () => {
  const scene = bleeding()
  const aid = { type: 'first-aid', fighterId: scene.id('Ana'), patientId: scene.id('Bo') } as const
  expect(scene.do(aid).scores).toEqual([14, 19])
  expect(scene.margins(0).get('Bo').vitals.wounds[1]!.bleedsOutIn).toBe(240)
  expect(scene.do(aid).margins(1).get('Bo').vitals.wounds).toMatchObject([
    { bleedsOutIn: null },
    { bleedsOutIn: null },
  ])
  expect(scene.refused(aid).reason).toBe('Bo is not bleeding.')
})

test('first aid in the thick of a fight takes the healer’s next twenty rounds', () => {
  const scene = bleeding()
  scene.act({ type: 'tend', targetId: scene.id('Bo') }).pass()
  for (let round = 2; round <= 20; round++) expect(scene.round({ Bo: 5 }).playOut()).toEqual(['Bo 5'])
  expect([scene.asking, scene.fight.seconds]).toEqual(['first-aid', 60])
})

test('a stun breaks off first aid', () => {
  const scene = bleeding()
  expect(
    scene
      .act({ type: 'tend', targetId: scene.id('Bo') })
      .attack('Ana')
      .margins(1, 1, -1)
      .get('Ana').task,
  ).toBeNull()
})

test('a condition changes what it names, and ends on time', () => {
  const conditions = [{ name: 'Dazzled', modifier: -2, affects: 'actions', endsIn: 3 } as const]
  const scene = duel({ vitals: { conditions } })
  expect(scene.attack('Bo').scores).toEqual([8, 10])
  expect(scene.margins(-1).attack('Ana').scores).toEqual([10, 10])
  expect(scene.margins(-1).story).toContain('Dazzled ends for Ana.')
  expect(scene.get('Ana').vitals.conditions).toEqual([])
})

test('a stun wears off as the clock runs', () => {
  const scene = duel().attack('Bo').margins(1, 4, -1).round({ Ana: 9 })
  expect(scene.do({ type: 'pass-time', seconds: 6 }).get('Bo').stunnedThrough).toBe(2)
  expect(scene.do({ type: 'pass-time', seconds: 3 }).totals({ Bo: 5 }).playOut()).toEqual(['Ana 9', 'Bo 5'])
})

test('first aid that was begun in the fight and finished after it is rolled once', () => {
  const scene = bleeding().act({ type: 'tend', targetId: 'f2' })
  scene.do({ type: 'first-aid', fighterId: 'f1', patientId: 'f2' })
  expect(scene.fight.steps.filter(({ type }) => type === 'test')).toHaveLength(1)
})

test('someone who has fled is not there for first aid', () => {
  const scene = new Scene({ Ana: {}, Bo: { vitals: { wounds: [newWound('special')] } } })
  scene.do({ type: 'leave', fighterId: 'f2', how: 'fled' })
  expect(scene.refused({ type: 'first-aid', fighterId: 'f1', patientId: 'f2' }).reason).toBe(
    'Bo is not there to be treated.',
  )
})

describe('first aid that is under way', () => {
  const tending = (bleedsOutIn: number) =>
    new Scene({
      Ana: medic,
      Bo: { side: 'a', vitals: { wounds: [{ ...newWound('special'), bleedsOutIn }] } },
      Cy: {},
    })
      .round({ Ana: 15, Bo: 11, Cy: 5 })
      .act({ type: 'tend', targetId: 'f2' })

  test('is finished in the time that it has left', () => {
    const scene = tending(90).do({ type: 'pass-time', seconds: 45 })
    scene.do({ type: 'first-aid', fighterId: 'f1', patientId: 'f2' })
    expect([scene.asking, scene.fight.seconds]).toEqual(['first-aid', 60])
  })

  test('stops the clock at its test where the patient would die later, and only then', () => {
    const scene = tending(240).do({ type: 'pass-time', seconds: 300 })
    expect([scene.asking, scene.fight.seconds]).toEqual(['first-aid', 60])
    expect(tending(900).do({ type: 'pass-time', seconds: 300 }).fight.seconds).toBe(300)
    expect(tending(30).refused({ type: 'pass-time', seconds: 300 }).reason).toBe('Bo bleeds out in 30 s.')
  })

  test('says why the clock stopped', () => {
    expect(tending(240).do({ type: 'pass-time', seconds: 300 }).story.slice(-2)).toEqual([
      'The clock stops early, for first aid that could save a life.',
      'Time passes: 1 min.',
    ])
  })

  test('stops the minute of a second healer, who then finishes in what is left of it', () => {
    const wounds = [newWound('special')]
    const scene = tending(70).do({ type: 'pass-time', seconds: 45 }).setVitals('Cy', { wounds })
    const aid = { type: 'first-aid', fighterId: 'f3', patientId: 'f3' } as const
    expect([scene.do(aid).scores[0], scene.fight.seconds, scene.fight.steps.length]).toEqual([14, 60, 1])
    scene.margins(1).totals({ Ana: 3 }).do(aid)
    expect([scene.fight.steps[0], scene.fight.seconds]).toMatchObject([{ by: 'f3', on: 'f3' }, 105])
    expect(scene.get('Bo').vitals.down).toBeNull()
  })

  test('leaves a second healer the work that they did after their stun', () => {
    const scene = tending(62).setVitals('Cy', { wounds: [newWound('special')] })
    scene.do({ type: 'overrule', fighterId: 'f3', changes: { stunnedThrough: 1 } })
    const aid = { type: 'first-aid', fighterId: 'f3', patientId: 'f3' } as const
    expect(scene.do(aid).fight.seconds).toBe(60)
    expect(scene.margins(1).do(aid).fight.seconds).toBe(63)
  })

  test('is no rescue once its healer turns to someone else', () => {
    const wounds = [newWound('special')]
    const scene = tending(70).do({ type: 'pass-time', seconds: 45 }).setVitals('Cy', { wounds })
    expect(scene.refused({ type: 'first-aid', fighterId: 'f1', patientId: 'f3' }).reason).toBe(
      'Bo bleeds out in 25 s.',
    )
  })

  test('ends when the patient flees, is removed or dies, but not when they are knocked out', () => {
    expect(tending(900).do({ type: 'leave', fighterId: 'f2', how: 'fled' }).get('Ana').task).toBeNull()
    expect(tending(900).do({ type: 'remove', fighterId: 'f2' }).get('Ana').task).toBeNull()
    expect(tending(900).setVitals('Bo', { down: 'dead' }).get('Ana').task).toBeNull()
    expect(tending(900).setVitals('Bo', { down: 'knocked-out' }).get('Ana').task).not.toBeNull()
  })

  test('ends when another healer succeeds', () => {
    const scene = tending(900).do({ type: 'pass-time', seconds: 30 }).pass()
    scene.act({ type: 'tend', targetId: 'f2' }).totals({ Bo: 5 }).do({ type: 'pass-time', seconds: 27 })
    expect(scene.get('Cy').task).not.toBeNull()
    expect(scene.margins(1).get('Cy').task).toBeNull()
  })

  test('owes no lag besides its minute', () => {
    const wounded = { vitals: { wounds: [newWound('special')] } }
    const scene = new Scene({ Ana: medic, Bo: wounded }, { order: 'phased', rules: { lagCarriesOver: true } })
    expect(
      scene.round({ Ana: 4, Bo: 2 }).act({ type: 'tend', targetId: 'f2' }).get('Ana').turn.owed,
    ).toBeNull()
  })
})

test('time let pass brings reinforcements nearer, as far as the next round', () => {
  const scene = new Scene({ Ana: {}, Bo: {}, Cy: { arrives: 10 } }).round({ Ana: 15, Bo: 11 })
  expect(scene.do({ type: 'pass-time', seconds: 15 }).get('Cy').arrives).toBe(5)
  expect(scene.do({ type: 'pass-time', seconds: 3600 }).get('Cy').arrives).toBe(2)
})

test('a stance outlasts neither time let pass, nor a knockout, nor flight', () => {
  const lunged = () =>
    duel({}, {}, { order: 'phased' }).attack('Bo', 'Unarmed', { style: 'aggressive' }).margins(-1)
  expect(lunged().get('Ana').stance).toBe('aggressive')
  expect(lunged().do({ type: 'pass-time', seconds: 3 }).get('Ana').stance).toBe('standard')
  expect(lunged().setVitals('Ana', { down: 'knocked-out' }).get('Ana').stance).toBe('standard')
  expect(lunged().do({ type: 'leave', fighterId: 'f1', how: 'fled' }).get('Ana').stance).toBe('standard')
})

test('a healer whose patient flees, or is cured by the GM, rolls into the round that has begun', () => {
  const tending = () =>
    new Scene({ Ana: medic, Bo: { side: 'a', vitals: { wounds: [newWound('special')] } }, Cy: {} })
      .round({ Ana: 15, Bo: 11, Cy: 5 })
      .act({ type: 'tend', targetId: 'f2' })
      .pass()
      .pass()
      .round({ Bo: 11, Cy: 5 })
  expect(tending().do({ type: 'leave', fighterId: 'f2', how: 'fled' }).totals({ Ana: 9 }).playOut()).toEqual([
    'Ana 9',
    'Cy 5',
  ])
  expect(tending().setVitals('Bo', { wounds: [] }).totals({ Ana: 9 }).playOut()).toEqual([
    'Bo 11',
    'Ana 9',
    'Cy 5',
  ])
})

test('of two healers who finish together, the second rolls only if the first fails', () => {
  const finished = () => {
    const scene = duel(medic, { ...medic, vitals: { wounds: [newWound('special')] } })
    scene.act({ type: 'tend', targetId: 'f2' }).act({ type: 'tend', targetId: 'f2' })
    return scene.do({ type: 'pass-time', seconds: 57 })
  }
  expect(finished().margins(0).asking).toBe('first-aid')
  expect(finished().margins(1).asking).not.toBe('first-aid')
})

test('a stunned healer waits out the stun before their minute begins', () => {
  const scene = bleeding().do({ type: 'overrule', fighterId: 'f1', changes: { stunnedThrough: 4 } })
  scene.do({ type: 'first-aid', fighterId: 'f1', patientId: 'f2' })
  expect([scene.asking, scene.fight.seconds, scene.get('Ana').stunnedThrough]).toEqual([
    'first-aid',
    72,
    null,
  ])
})
