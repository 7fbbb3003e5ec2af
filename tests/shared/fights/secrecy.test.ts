import { revealChange } from '@shared/campaign/secrecy'
import { resetFight } from '@shared/fights/reset-fight'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

/** Marta is f2, and the two thugs f3 and f4. */
function twoFights(marta = {}) {
  const world = new World(
    person('Ana'),
    person('Marta', {}, { role: 'named', ...marta }),
    person('Thug', {}, { role: 'extra' }),
  )
  for (const id of ['quay', 'roof']) world.start(id, ['Ana'], ['Marta', 'Thug', 'Thug'])
  return world
}

test('hiding a named NPC makes them secret everywhere; showing them ends that, and keeps the alias', () => {
  const world = twoFights()
  world.play('quay', { type: 'disguise', fighterId: 'f2', hidden: true, alias: 'The Widow' })
  expect(world.character('Marta')).toMatchObject({ secret: true, alias: 'The Widow' })
  expect(world.fight('roof').fighters[1]).toMatchObject({ hidden: true, alias: 'The Widow' })
  world.play('quay', { type: 'disguise', fighterId: 'f2', hidden: false })
  expect(world.character('Marta')).toMatchObject({ secret: false, alias: 'The Widow' })
})

test('X4: an alias has one home, so every fight follows it and its reveal', () => {
  const world = twoFights({ alias: 'The Widow' })
  expect(world.fight('roof').fighters[1]!.alias).toBe('The Widow')
  world.commit(revealChange(world, world.character('Marta'), 'reveal'))
  expect(world.fight('roof').fighters[1]!.alias).toBe('')
})

test('X2: emptying a named fighter’s alias reveals nothing', () => {
  const world = twoFights({ alias: 'The Widow' })
  world.play('quay', { type: 'disguise', fighterId: 'f2', alias: '' })
  expect([world.character('Marta').alias, world.fight('quay').fighters[1]!.alias]).toEqual([
    'The Widow',
    'The Widow',
  ])
})

test('someone secret joins hidden, and stays secret through a reset', () => {
  const world = twoFights({ secret: true })
  expect(world.all('log')[0]!.unseen).toEqual(['f2'])
  world.commit({ put: resetFight(world, world.encounter('quay')).put })
  expect(world.character('Marta').secret).toBe(true)
})

test('an extra’s hiding and alias are that copy’s own', () => {
  const world = twoFights()
  world.play('quay', { type: 'disguise', fighterId: 'f4', hidden: true, alias: 'A shadow' })
  expect(world.character('Thug')).toMatchObject({ secret: false, alias: '' })
  expect(world.fight('quay').fighters.slice(2)).toMatchObject([
    { hidden: false, alias: '' },
    { hidden: true, alias: 'A shadow' },
  ])
})
