import { endingCautions } from '@shared/fights/ending-cautions'
import { tollsOf } from '@shared/fights/tolls'
import { expect, test } from 'vitest'
import { Scene, SWORD } from '../encounter/scene'
import { person, World } from '../party/world'

function started() {
  const world = new World(person('Ada', {}, { nature: 'kaiju' }), person('Bo'))
  world.start('quay', ['Ada'], ['Bo'])
  const fight = () => world.fight('quay')
  return {
    world,
    cautions: (ended = fight()) => endingCautions(world, ended),
    changes: () => tollsOf(world, world.encounter('quay').fight!)[0]!.changes.map(({ text }) => text),
  }
}

test('a hit whose damage is yet to be rolled is named', () => {
  const scene = new Scene({ Ana: { weapons: [SWORD] }, Cy: {} }).round({ Ana: 15, Cy: 5 })
  const action = { type: 'attack', targetId: 'f2', weapon: 'Sword', style: 'standard' } as const
  scene.do({ type: 'act', fighterId: 'f1', action }).margins(7)
  expect(started().cautions(scene.fight)).toEqual([
    'A roll for what happens to Cy is still waiting, and will be dropped.',
  ])
})

test('the dead are not still erupted', () => {
  const { world, changes } = started()
  world.overrule('quay', 'f1', { down: 'dead', eruption: { steeredBy: 'gm', burnsIn: 300 } })
  expect(changes()).toEqual(['Died'])
})

test('an extra who has been given a name since joining is pointed out', () => {
  const world = new World(person('Ada'), person('Wolf', {}, { role: 'extra' }))
  world.start('den', ['Ada'], ['Wolf'])
  const cautions = () => endingCautions(world, world.fight('den'))
  expect(cautions()).toEqual([])
  world.commit({ put: [{ ...world.character('Wolf'), role: 'named' }] })
  expect(cautions()).toEqual([expect.stringMatching(/^Wolf is still an extra in this fight/)])
})
