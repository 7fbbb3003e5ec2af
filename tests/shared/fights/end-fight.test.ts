import { firstAidSeconds } from '@shared/encounter/tasks'
import { endFight } from '@shared/fights/end-fight'
import { sceneOf } from '@shared/fights/scene'
import { fateOf, summarise } from '@shared/fights/summary'
import { copiesIn, tollsOf } from '@shared/fights/tolls'
import { backlinksTo } from '@shared/notes/backlinks'
import { replaceLinks } from '@shared/notes/links'
import { bleedsOutIn, newWound } from '@shared/rules/injury'
import { newVitals } from '@shared/rules/vitals'
import { expect, test } from 'vitest'
import { DAWN, person, World } from '../party/world'

const HURT = { wounds: [newWound('special')], karma: 1, primal: 3 }

/** Ada (f1) is badly hurt, as is one thug (f2); the other (f3) is dead; a minute has passed. */
const withBareNames = (body: string) => replaceLinks(body, ({ label, words }) => words ?? label)

function brawl() {
  const world = new World(
    person('Ada', { karma: 2 }),
    person('Thug', {}, { role: 'extra' }),
    person('Bo', { wounds: [newWound('exceptional')] }),
  )
  world.start('Brawl', ['Ada'], ['Thug', 'Thug'], {
    structures: [{ id: 's', name: 'Shed', toughness: 26, damage: 'intact', people: 0, zoneId: null }],
  })
  world.overrule('Brawl', 'f1', HURT)
  world.overrule('Brawl', 'f2', HURT)
  world.overrule('Brawl', 'f3', { down: 'dead' })
  world.play('Brawl', { type: 'pass-time', seconds: 60 })
  const fight = () => world.fight('Brawl')
  const end = (...restoring: string[]) =>
    world.commit(endFight(world, world.encounter('Brawl'), new Set(restoring), world.newId)!.change)
  return { world, fight, end }
}

test('L3: a named character’s wounds, bleeding, energy and Karma carry to the next fight; an extra’s do not', () => {
  const { world, end } = brawl()
  end()
  world.start('Rematch', ['Ada'], ['Thug'])
  const [ada, thug] = world.fight('Rematch').fighters
  expect(ada!.vitals).toEqual(newVitals({ ...HURT, wounds: [{ severity: 'special', bleedsOutIn: 840 }] }))
  expect(thug!.vitals).toEqual(newVitals())
})

test('the fight’s time passes once for those in it, and once for everyone else', () => {
  const { world, fight, end } = brawl()
  end()
  expect([fight().over, world.clock]).toEqual([true, DAWN + 60])
  expect(['Ada', 'Bo'].map((id) => bleedsOutIn(world.character(id).vitals))).toEqual([840, 240])
  expect(endFight(world, world.encounter('Brawl'), new Set(), world.newId)).toBeNull()
})

test('the preview is the history that is written', () => {
  const { world, end } = brawl()
  const preview = tollsOf(world, world.encounter('Brawl').fight!).map(({ changes }) =>
    changes.map(({ text }) => text),
  )
  expect(preview).toEqual([
    ['Took: Special wound', 'Bleeding, with 14 min to live', 'Karma from 2 to 1', 'Primal from 1 to 3'],
  ])
  end()
  expect([world.story('Ada'), world.story('Thug')]).toEqual([['Brawl: standing', ...preview[0]!], []])
})

test('an eruption that began and ended in a fight is in the history and the recap', () => {
  const world = new World(person('Juno', { primal: 1 }, { nature: 'kaiju' }), person('Ada'))
  world.start('Brawl', ['Juno'], ['Ada'])
  world.play('Brawl', { type: 'erupt', fighterId: 'f1' })
  world.overrule('Brawl', 'f1', { primal: 1 })
  world.commit(endFight(world, world.encounter('Brawl'), new Set(), world.newId)!.change)
  expect([world.story('Juno'), world.story('Ada')]).toEqual([
    ['Brawl: erupted; standing'],
    ['Brawl: standing'],
  ])
  expect(withBareNames(world.all('note')[0]!.body)).toMatch(/Aftermath\s+- Juno\. Erupted in the fight\.$/)
})

test('a character who is unticked goes back to how they joined', () => {
  const { world, end } = brawl()
  end('Ada')
  expect([world.character('Ada').vitals, world.story('Ada')]).toEqual([newVitals({ karma: 2 }), []])
})

test('ending a fight undoes no edit to a sheet, and brings back no deleted character', () => {
  const edited = brawl()
  edited.world.commit({ put: [{ ...edited.world.character('Ada'), name: 'Adelaide', speed: 2 }] })
  edited.end()
  expect(edited.world.character('Ada')).toMatchObject({ name: 'Adelaide', speed: 2, vitals: { karma: 1 } })
  const deleted = brawl()
  deleted.world.commit({ remove: ['Ada'] })
  deleted.end()
  expect(deleted.world.get('character', 'Ada')).toBeUndefined()
})

test('the recap tells who stands, who fell and what was wrecked, and links to them', () => {
  const { world, fight, end } = brawl()
  world.overrule('Brawl', 'f2', { down: 'dead' })
  world.play('Brawl', { type: 'set-structure', structureId: fight().structures[0]!.id, damage: 'collapsed' })
  end()
  const [recap] = world.all('note')
  expect(recap).toMatchObject({ name: 'Day 1: Brawl', category: 'recap' })
  const text = withBareNames(recap!.body)
  for (const words of [
    'Party held the field',
    '**Standing:** Ada',
    '**Dead:** Thug ×2',
    '- Shed (collapsed)',
  ])
    expect(text).toContain(words)
  for (const target of [world.character('Ada'), world.encounter('Brawl')])
    expect(backlinksTo(target, world)).toEqual([recap])
})

test('a fight that is run again on the same day files a recap of another name', () => {
  const { world, end } = brawl()
  end()
  for (const again of ['second', 'third']) {
    world.start(again, ['Ada'], ['Thug'], { name: 'Brawl' })
    world.commit(endFight(world, world.encounter(again), new Set(), world.newId)!.change)
  }
  expect(world.all('note').map(({ name }) => name)).toEqual([
    'Day 1: Brawl',
    'Day 1: Brawl (2)',
    'Day 1: Brawl (3)',
  ])
})

test('a fight with two sides standing breaks off, and one with none has no victor', () => {
  const { world, fight } = brawl()
  expect(summarise(fight()).outcome).toMatch(/^The fight broke off/)
  for (const id of ['f1', 'f2']) world.overrule('Brawl', id, { down: 'knocked-out' })
  expect(summarise(fight()).outcome).toMatch(/^Nobody was left standing/)
})

test('unticking restores nobody whom something else has changed, and their history tells how they are left', () => {
  const { world, end } = brawl()
  world.setVitals('Ada', { karma: 5 })
  expect(tollsOf(world, world.encounter('Brawl').fight!)[0]!.restored).toBeNull()
  end('Ada')
  expect(world.character('Ada').vitals).toMatchObject({ karma: 5, wounds: [{ bleedsOutIn: 840 }] })
  expect(world.story('Ada').slice(-2)).toEqual([
    'Brawl: standing',
    'Afterwards: Special wound, 14 min to live',
  ])
})

test('the clock of someone who was removed from the fight does not run a second time', () => {
  const { world, end } = brawl()
  world.play('Brawl', { type: 'remove', fighterId: 'f1' })
  end()
  expect(bleedsOutIn(world.character('Ada').vitals)).toBe(840)
})

test('a second copy of a named character is told apart, and its death is not the character’s', () => {
  const world = new World(person('Ada'), person('Bo', {}, { role: 'named' }))
  world.start('Duel', ['Ada'], ['Bo', 'Bo'])
  world.overrule('Duel', 'f3', { down: 'dead' })
  const saved = world.encounter('Duel').fight!
  expect(copiesIn(world, saved).map((copy) => [copy.id, fateOf(copy)])).toEqual([['f3', 'Dead']])
  expect(tollsOf(world, saved)[1]).toMatchObject({ fighter: { id: 'f2' }, changes: [] })
  expect(world.character('Bo').vitals.down).toBeNull()
})

test('a stun outlasts its fight: it delays first aid, and goes on in the next fight', () => {
  const { world, fight, end } = brawl()
  world.play('Brawl', { type: 'overrule', fighterId: 'f1', changes: { stunnedThrough: fight().round + 2 } })
  const inFight = firstAidSeconds(fight(), fight().fighters[0]!, fight().fighters[1]!)
  end()
  const scene = sceneOf(world, world.character('Bo'), world.character('Ada'))
  expect([inFight, firstAidSeconds(scene.fight, scene.helper, scene.subject)]).toEqual([69, 69])
  world.start('Rematch', ['Ada'], ['Thug'])
  expect(world.fight('Rematch').fighters[0]).toMatchObject({ stunnedThrough: 3, vitals: { conditions: [] } })
})

test('a finished fight goes on showing how its fighters left it', () => {
  const { world, fight, end } = brawl()
  end()
  world.setVitals('Ada', { wounds: [] })
  expect(fight().fighters[0]!.vitals.wounds).toHaveLength(1)
})
