import { aliasOf, preparedAgain, underCover } from '@shared/player/covers'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

function masked() {
  const world = new World(person('Ada'), person('Harl', {}, { role: 'named' }))
  world.start('crypt', ['Ada'], ['Harl'])
  expect(underCover(world)).toEqual([])
  world.play('crypt', { type: 'disguise', fighterId: 'f2', alias: 'The Mask' })
  return { world, alias: () => aliasOf(world.character('Harl'), world) }
}

test('an alias given during a fight outlasts its reset', () => {
  const { world, alias } = masked()
  world.commit({ put: [preparedAgain(world.encounter('crypt'))] })
  expect([world.encounter('crypt').fight, alias()]).toEqual([null, 'The Mask'])
})

test('an unmasking ends an alias, and removal from the fight goes back to the prepared one', () => {
  const { world, alias } = masked()
  world.start('crypt', [], [], { roster: preparedAgain(world.encounter('crypt')).roster })
  world.play('crypt', { type: 'disguise', fighterId: 'f2', alias: '' })
  expect(alias()).toBe('')
  world.play('crypt', { type: 'remove', fighterId: 'f2' })
  expect(alias()).toBe('The Mask')
})

test('an alias is brought along by someone who is hidden elsewhere', () => {
  const { world, alias } = masked()
  world.start('roof', ['Ada'], ['Harl'])
  world.play('roof', { type: 'disguise', fighterId: 'f2', hidden: true })
  expect(alias()).toBe('The Mask')
})

test('an alias from a finished fight is brought along too, until its bearer appears without it', () => {
  const { world, alias } = masked()
  world.play('crypt', { type: 'end' })
  expect(alias()).toBe('The Mask')
  world.start('roof', ['Ada'], ['Harl'])
  expect(alias()).toBe('')
})
