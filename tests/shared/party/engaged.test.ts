import { newEncounter } from '@shared/campaign/encounter'
import { writeCampaign } from '@shared/campaign/file/format'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImport } from '@shared/exchange/read-import'
import { deedChange } from '@shared/fights/changes'
import { fightFrom } from '@shared/fights/start-fight'
import { writeBacks } from '@shared/fights/write-back'
import { engagements } from '@shared/party/engaged'
import { fightOf } from '@shared/print/printed-encounter'
import { newWound } from '@shared/rules/injury'
import { expect, test } from 'vitest'
import { person, World } from './world'

const HURT = { wounds: [newWound('special')], karma: 1 }

/** Ada and a thug are both hurt in a fight that is still running, and both are cast in another. */
function midFight() {
  const world = new World(person('Ada', { karma: 2 }), person('Thug', {}, { role: 'extra' }))
  world.start('Brawl', ['Ada'], ['Thug'])
  world.overrule('Brawl', 'f1', HURT)
  world.overrule('Brawl', 'f2', HURT)
  world.commit({ put: [newEncounter('Later', { roster: world.encounter('Brawl').roster })] })
  return world
}

test('another encounter is rehearsed and printed with the wounds of a running fight, except for extras', () => {
  const world = midFight()
  for (const { fighters } of [
    fightFrom(world.encounter('Later'), world, 1),
    fightOf(world.encounter('Later'), world),
  ])
    expect(fighters.map(({ vitals }) => vitals)).toMatchObject([HURT, { wounds: [] }])
})

test('the running fight itself is rehearsed from its start', () => {
  const world = midFight()
  expect(fightFrom(world.encounter('Brawl'), world, 1).fighters[0]!.vitals).toMatchObject({
    wounds: [],
    karma: 2,
  })
})

test('a campaign that is read mid-fight gives its characters as they are now, and its records as they stand', () => {
  const world = midFight()
  const records = (['settings', 'character', 'encounter', 'log'] as const).flatMap((kind) => [
    ...world.all(kind),
  ])
  const reading = readImport(writeCampaign(records), STANDARD_ARMOURY)
  if ('problem' in reading) throw new Error(reading.problem)
  expect(reading.value.found.map(({ character }) => character.vitals)).toMatchObject([HURT, { wounds: [] }])
  expect(reading.value.campaign).toContainEqual(world.character('Ada'))
})

test.each(['First', 'Second'])(
  'of two fights, the one in which someone is bleeding speaks for them: %s',
  (bloody) => {
    const world = new World(person('Ada'), person('Bo'))
    for (const id of ['First', 'Second']) world.start(id, ['Ada'], ['Bo'])
    for (const id of ['First', 'Second'])
      world.overrule(id, 'f1', id === bloody ? HURT : { wounds: [newWound('basic'), newWound('basic')] })
    expect(engagements(world).get('Ada')!.encounter.id).toBe(bloody)
  },
)

test('Karma awarded during a paused fight is on the sheet and in other fights too, and the ending does not tell it again', () => {
  const world = new World(person('Ada', { karma: 3 }), person('Bo'))
  world.start('quay', ['Ada'], ['Bo'])
  world.start('roof', ['Ada'], ['Bo'])
  world.commit(deedChange(world, world.character('Ada'), ({ vitals }) => void (vitals.karma += 2), 'award'))
  const fight = world.encounter('quay').fight!
  expect([world.character('Ada').vitals.karma, fight.fighters[0]!.vitals.karma]).toEqual([5, 5])
  expect(world.encounter('roof').fight!.fighters[0]!.vitals.karma).toBe(5)
  expect(writeBacks(world, fight)[0]!.changes).toEqual([])
})
