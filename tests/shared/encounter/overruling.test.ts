import type { Overruling } from '@shared/encounter/commands'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { PISTOL, recruit, Scene, SWORD, traits, type Who } from './scene'

const ADA: Who = { Rogue: 11, weapons: [SWORD], vitals: { karma: 3, down: 'knocked-out' } }
const sheet = (who: Who) => ({ sheet: recruit('Ada', { ...ADA, ...who }).sheet })

test.each<[Overruling, string]>([
  [{ vitals: newVitals({ karma: 2 }) }, 'Ada: no longer Knocked out; Karma from 3 to 2'],
  [{ vitals: newVitals({ karma: 3, down: 'dead' }) }, 'Ada: now Dead; no longer Knocked out'],
  [
    { vitals: newVitals({ ...ADA.vitals, wounds: [{ severity: 'basic', bleedsOutIn: null }] }) },
    'Ada: now Wounded −1; Basic wounds from 0 to 1',
  ],
  [sheet({ Rogue: 14 }), 'Ada: Rogue from 11 to 14'],
  [sheet({ armor: { body: 2, head: 0 } }), 'Ada: body armor from 0 to 2'],
  [sheet({ weapons: [PISTOL] }), 'Ada: gains Pistol; loses Sword'],
  [sheet({ weapons: [{ ...SWORD, using: 'Rogue' }] }), 'Ada: the Sword’s score from Prowess to Rogue'],
  [{ renamed: 'The stranger' }, 'The stranger: was called Ada'],
  [{ sideId: 'b' }, 'Ada: side from a to b'],
  [{ stowed: ['Sword'] }, 'Ada: the Sword from drawn to put away'],
])('the log says what a ruling changed: %#', (changes, words) => {
  const scene = new Scene({ Ada: ADA, Bo: {} })
  scene.do({ type: 'overrule', fighterId: scene.id('Ada'), changes })
  expect(scene.story.at(-1)).toBe(`${words.replace(':', ', changed by the GM:')}.`)
})

test('a condition whose figures change is not said to end', () => {
  const bleeding = (bleedsOutIn: number) => newVitals({ wounds: [{ severity: 'special', bleedsOutIn }] })
  const scene = new Scene({ Ada: { vitals: bleeding(900) }, Bo: {} })
  scene.do({ type: 'overrule', fighterId: 'f1', changes: { vitals: bleeding(600) } })
  expect(scene.story.at(-1)).toBe('Ada, changed by the GM: now Bleeding 10:00.')
})

test('a ruling on a clock that is not the soonest is told too', () => {
  const bleeding = (...clocks: number[]) =>
    newVitals({ wounds: clocks.map((bleedsOutIn) => ({ severity: 'special', bleedsOutIn })) })
  const scene = new Scene({ Ada: { vitals: bleeding(900, 120) }, Bo: {} })
  scene.do({ type: 'overrule', fighterId: 'f1', changes: { vitals: bleeding(600, 120) } })
  expect(scene.story.at(-1)).toBe('Ada, changed by the GM: later bleeding clocks from 15 min to 10 min.')
})

test('a turncoat and their new allies stop attacking each other', () => {
  const scene = new Scene({ Ana: {}, Bo: {}, Cy: {} }, { order: 'tactical' }).do({ type: 'next-round' })
  const targets = () => scene.fight.fighters.map(({ core }) => core.plan!.intents[0]!.targetId)
  expect(targets()).toEqual(['f2', 'f1', 'f1'])
  scene.do({ type: 'overrule', fighterId: 'f2', changes: { sideId: 'a' } })
  expect(targets()).toEqual(['f3', 'f3', 'f1'])
})

test('with no foe left, attacks on a turncoat wait for the next foe', () => {
  const scene = new Scene({ Ana: {}, Bo: {} }, { order: 'tactical' }).do({ type: 'next-round' })
  const targets = () => scene.fight.fighters.map(({ core }) => core.plan!.intents[0]!.targetId)
  scene.do({ type: 'overrule', fighterId: 'f2', changes: { sideId: 'a' } })
  expect(targets()).toEqual([null, null])
  scene.do({ type: 'add', recruits: [{ ...recruit('Cy', {}), sideId: 'b' }] })
  expect(targets()).toEqual(['f3', 'f3', 'f1'])
})

test.each([
  { type: 'leave', fighterId: 'f2', how: 'fled' },
  { type: 'remove', fighterId: 'f2' },
  { type: 'overrule', fighterId: 'f2', changes: { presence: 'waiting' } },
] as const)('a declared attack turns on another foe when its target goes by $type', (command) => {
  const scene = new Scene({ Ana: {}, Bo: {}, Cy: {} }, { order: 'tactical' }).do({ type: 'next-round' })
  const [declared] = scene.get('Ana').core.plan!.intents
  expect(declared!.targetId).toBe('f2')
  expect(scene.do(command).get('Ana').core.plan!.intents).toEqual([{ ...declared, targetId: 'f3' }])
})

test('a reinforcement who is sent back waits to be called', () => {
  const scene = new Scene({ Ana: {}, Bo: {}, Cy: { arrives: 1 } }, { asks: 'nobody' }).do({
    type: 'next-round',
  })
  expect(scene.get('Cy').presence).toBe('present')
  scene.do({ type: 'overrule', fighterId: 'f3', changes: { presence: 'waiting' } })
  expect(scene.do({ type: 'next-round', force: true }).get('Cy').presence).toBe('waiting')
})

test('the GM can end a delay that is owed to the next round', () => {
  const scene = new Scene({ Ana: {}, Bo: {} }, { order: 'phased' })
  scene.get('Ana').turn.owed = { phases: 9, reload: true }
  scene.do({ type: 'overrule', fighterId: 'f1', changes: { owed: null } })
  expect([scene.get('Ana').turn.owed, scene.story.at(-1)]).toEqual([
    null,
    'Ana, changed by the GM: no longer Reloading −9.',
  ])
})

test('erupting moves a declared defence to the new form’s score', () => {
  const erupted = { traits: traits({ Prowess: 22 }), weapons: [], armor: { body: 0, head: 0 } }
  const ana = { nature: 'kaiju', erupted, vitals: { primal: 5 } } as const
  const scene = new Scene({ Ana: { ...ana, erupted }, Bo: {} }, { order: 'tactical' }).do({
    type: 'next-round',
  })
  const intents = [{ kind: 'defend', text: '', targetId: null, weapon: null, adjustment: 5 } as const]
  scene.do({ type: 'declare', plans: [{ fighterId: 'f1', plan: { intents, bonusDice: 0, secret: false } }] })
  expect(scene.do({ type: 'erupt', fighterId: 'f1' }).get('Ana').core.plan!.intents[0]!.adjustment).toBe(9)
})

test('a side is not added twice, nor a structure removed while a roll waits', () => {
  const scene = new Scene({ Ana: {}, Bo: {} }).do({ type: 'add-structure', name: 'Well', toughness: 26 })
  expect(scene.refused({ type: 'add-side', id: 'c', name: 'B' }).reason).toBe(
    'That side is in this fight already.',
  )
  const remove = { type: 'remove-structure', structureId: scene.fight.structures[0]!.id } as const
  scene.do({ type: 'next-round' }).refused(remove)
  expect(scene.totals({ Ana: 9, Bo: 5 }).do(remove).fight.structures).toEqual([])
})

test('a side can be renamed, and removed once nobody is on it, while two are left', () => {
  const scene = new Scene({ Ana: {}, Bo: {} }).do({ type: 'add-side', id: 'c', name: 'Wach' })
  const names = () => scene.fight.sides.map(({ name }) => name)
  scene.do({ type: 'rename-side', sideId: 'c', name: 'Watch' })
  expect(names()).toEqual(['a', 'b', 'Watch'])
  scene.do({ type: 'leave', fighterId: 'f2', how: 'fled' }).refused({ type: 'remove-side', sideId: 'b' })
  scene.do({ type: 'remove', fighterId: 'f2' }).do({ type: 'remove-side', sideId: 'b' })
  expect(names()).toEqual(['a', 'Watch'])
  expect(scene.refused({ type: 'remove-side', sideId: 'c' }).reason).toContain('two must be left')
})
