import { newEncounter } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import type { Command, Recruit } from '@shared/encounter/commands'
import { gangOf } from '@shared/encounter/roster'
import { Gate } from '@shared/player/gate'
import { otherLabels, playerLabels } from '@shared/player/labels'
import { encounterForGm, encounterForPlayers } from '@shared/print/printed-encounter'
import { expect, test } from 'vitest'
import { recruit, Scene } from '../encounter/scene'

const bandits = (count: number, more: Partial<Recruit> = {}) => ({ ...recruit('Bandit'), count, ...more })

/** The secret line is listed first, as f2 and f3; the bandits in plain view are f4 and f5. */
const ambush = (secret: Partial<Recruit>, all: Partial<Recruit> = {}) =>
  new Scene({ Ana: {} }, { asks: 'nobody' })
    .do({ type: 'add', recruits: [bandits(2, { ...all, ...secret }), bandits(2, all)] })
    .do({ type: 'next-round' })

const seen = ({ fight }: Scene) => Object.fromEntries(playerLabels(fight))
const MET = { f1: 'Ana', f4: 'Bandit 1', f5: 'Bandit 2' }

test.each<[string, Partial<Recruit>, Command]>([
  ['is called', { arrives: 'called' }, { type: 'call-in', fighterIds: ['f3'] }],
  [
    'is ruled present',
    { arrives: 9 },
    { type: 'overrule', fighterId: 'f3', changes: { presence: 'present' } },
  ],
  ['is revealed', { hidden: true }, { type: 'disguise', fighterId: 'f3', hidden: false }],
  ['drops its alias', { alias: 'Pedlar' }, { type: 'disguise', fighterId: 'f3', alias: '' }],
])('a copy that %s takes the next number on both screens', (_how, secret, command) => {
  const scene = ambush(secret)
  expect(seen(scene)).toMatchObject(MET)
  expect(seen(scene.do(command))).toMatchObject({ ...MET, f3: 'Bandit 3' })
  expect(scene.labels).toEqual(['Ana', 'Bandit 4', 'Bandit 3', 'Bandit 1', 'Bandit 2'])
})

test('a wave is announced by its new numbers, after those of anyone added meanwhile', () => {
  const scene = ambush({ arrives: 2 }).do({ type: 'add', recruits: [bandits(1)] })
  scene.playOut()
  expect(seen(scene)).toEqual({ ...MET, f6: 'Bandit 3', f2: 'Bandit 4', f3: 'Bandit 5' })
  expect(otherLabels(scene.fight).size).toBe(0)
  expect(scene.story).toEqual(expect.arrayContaining(['Bandit 4 arrives.', 'Bandit 5 arrives.']))
})

test('copies under one alias keep their numbers when more come', () => {
  const scene = ambush({ arrives: 2 }, { alias: 'Mask' })
  scene.playOut()
  expect(seen(scene)).toEqual({ f1: 'Ana', f4: 'Mask 1', f5: 'Mask 2', f2: 'Mask 3', f3: 'Mask 4' })
})

test('a copy that hides and shows itself again has the number that it had', () => {
  const scene = ambush({ hidden: true })
  for (const hidden of [true, false]) scene.do({ type: 'disguise', fighterId: 'f4', hidden })
  expect(seen(scene)).toEqual(MET)
})

test('the log says who in the fight has a new number, and nothing of those still to come', () => {
  const moves = ({ story }: Scene) => story.filter((text) => text.includes('is now'))
  const scene = ambush({ alias: 'Monk' }).do({ type: 'add', recruits: [bandits(2)] })
  expect(moves(scene)).toEqual([
    'Bandit 3 is now Bandit 5, so that the players see no gap in the numbers.',
    'Bandit 4 is now Bandit 6, so that the players see no gap in the numbers.',
  ])
  expect(moves(scene.do({ type: 'remove', fighterId: 'f2' })).slice(2)).toEqual([
    'Bandit 6 is now Bandit 5, so that the players see no gap in the numbers.',
  ])
  expect(moves(ambush({ arrives: 'called' }).do({ type: 'call-in', fighterIds: ['f3'] }))).toEqual([])
})

test('both printed editions list copies by number', () => {
  const { fight } = ambush({ arrives: 'called' }).do({ type: 'call-in', fighterIds: ['f3', 'f2'] })
  for (const { sides } of [
    encounterForGm(newEncounter('ford'), fight),
    encounterForPlayers(fight, '', new Gate(new RecordSet())),
  ]) {
    const names = sides.flatMap(({ fighters }) => fighters.map(({ name }) => name))
    expect(names).toEqual(['Ana', 'Bandit 1', 'Bandit 2', 'Bandit 3', 'Bandit 4'])
  }
})

test('hidden copies do not join in with those in plain view', () => {
  const scene = ambush({ hidden: true }, { sheet: recruit('Bandit', { role: 'extra' }).sheet })
  const gang = (label: string) => gangOf(scene.fight, scene.get(label)).map(({ copy }) => copy)
  expect([gang('Bandit 1'), gang('Bandit 3')]).toEqual([[2], [4]])
})
