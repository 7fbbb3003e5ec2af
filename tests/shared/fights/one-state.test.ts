import { settingsOf } from '@shared/campaign/lookups'
import { narrate } from '@shared/encounter/narrate'
import { nameOf } from '@shared/encounter/roster'
import type { TestStep } from '@shared/encounter/steps'
import { encountersWithout } from '@shared/fights/leaving'
import { resetFight } from '@shared/fights/reset-fight'
import { newWound } from '@shared/rules/injury'
import { sumOf } from '@shared/rules/modifiers'
import { expect, test } from 'vitest'
import { SWORD } from '../encounter/scene'
import { person, World } from '../party/world'

const BASIC = { wounds: [newWound('basic')] }

/** Ana (f1) is about to act against Bo (f2), with Cy (f3) after her. */
function anasTurn(vitals = {}, fields = {}) {
  const world = new World(
    person('Ana', vitals, { weapons: [SWORD], ...fields }),
    person('Bo', {}, { role: 'named' }),
    person('Cy'),
  )
  world.start('quay', ['Ana'], ['Bo', 'Cy'])
  for (const [fighterId, at] of [
    ['f2', 2],
    ['f3', 5],
    ['f1', 40],
  ] as const)
    world.play('quay', { type: 'place', fighterId, at })
  const attack = () =>
    world.play('quay', {
      type: 'act',
      fighterId: 'f1',
      action: { type: 'attack', targetId: 'f2', weapon: 'Sword', style: 'standard' },
      byHand: true,
    })
  const score = () => sumOf((world.fight('quay').steps[0] as TestStep).test.acting)
  return { world, attack, score }
}

function lastLines(world: World) {
  const fight = world.fight('quay')
  return narrate(world.all('log').at(-1)!.events, (id) => nameOf(fight, id)).map(({ text }) => text)
}

test('L7: the sheet and both fights agree at every step', () => {
  const { world } = anasTurn()
  const everywhere = (...fights: string[]) =>
    [world.character('Ana'), ...fights.map((id) => world.fight(id).fighters[0]!)].map(({ vitals }) =>
      vitals.wounds.map(({ severity }) => severity),
    )
  world.overrule('quay', 'f1', BASIC)
  expect(everywhere('quay')).toEqual([['basic'], ['basic']])
  world.setVitals('Ana', { wounds: [] })
  world.start('roof', ['Ana'], ['Bo'])
  expect(everywhere('quay', 'roof')).toEqual([[], [], []])
  world.overrule('roof', 'f1', { wounds: [newWound('special')] })
  world.play('quay', { type: 'note', text: 'Resumed' })
  expect(everywhere('quay', 'roof')).toEqual([['special'], ['special'], ['special']])
  expect(world.encounter('quay').fight!.fighters[0]!.vitals).toBeNull()
})

test('L7: if she died meanwhile, on her turn, the fight goes on', () => {
  const { world } = anasTurn()
  world.setVitals('Ana', { down: 'dead' })
  expect(world.fight('quay')).toMatchObject({ actingId: 'f3', steps: [] })
})

test('a roll that is not yet thrown is worked out again, and keeps what was added to it', () => {
  const { world, attack, score } = anasTurn({ primal: 3 })
  attack()
  world.play('quay', { type: 'modify', value: 2 })
  world.play('quay', { type: 'spend', fighterId: 'f1', energy: 'primal' })
  expect(score()).toBe(15)
  world.setVitals('Ana', BASIC)
  expect(score()).toBe(14)
})

test('dice that are thrown stand', () => {
  const world = new World(person('Ana', { karma: 1 }), person('Bo'))
  const settings = settingsOf(world)
  world.commit({ put: [{ ...settings, rules: { ...settings.rules, dice: 'middle' } }] })
  world.start('quay', ['Ana'], ['Bo'])
  world.play('quay', { type: 'place', fighterId: 'f1', at: 40 })
  world.play('quay', {
    type: 'act',
    fighterId: 'f1',
    action: { type: 'attack', targetId: 'f2', weapon: 'Unarmed', style: 'standard' },
    byHand: true,
  })
  world.play('quay', { type: 'roll', acting: { faces: [1, 2, 10] }, resisting: { faces: [5, 5, 5] } })
  const [thrown] = world.fight('quay').steps
  world.setVitals('Ana', BASIC)
  expect(thrown).toMatchObject({ dice: { acting: { value: 2 } } })
  expect(world.fight('quay').steps[0]).toEqual(thrown)
})

test.each([
  [{ down: 'knocked-out' }, 'Ana is now knocked out, so what was waiting for them lapses.'],
  [{ eruption: { steeredBy: 'gm', burnsIn: 300 } }, 'Ana has erupted, so what was waiting for them lapses.'],
] as const)('a step lapses, with a line in the log, after %j', (change, line) => {
  const { world, attack } = anasTurn({ primal: 3 }, { nature: 'kaiju' })
  attack()
  world.setVitals('Ana', change)
  expect(world.fight('quay').steps[0]!.type).toBe('catch-up')
  world.play('quay', { type: 'decline' })
  expect([lastLines(world), world.fight('quay').actingId]).toEqual([[line], 'f3'])
})

test('Reset restores those whom nothing else has changed, and names the rest', () => {
  const { world } = anasTurn({ karma: 1 })
  for (const id of ['f1', 'f2', 'f3']) world.overrule('quay', id, BASIC)
  world.setVitals('Bo', { karma: 4 })
  world.play('quay', { type: 'note', text: 'The fight has seen it' })
  world.setVitals('Cy', { karma: 2 })
  const { put, kept } = resetFight(world, world.encounter('quay'))
  world.commit({ put })
  expect(kept.map(({ name }) => name)).toEqual(['Bo', 'Cy'])
  expect(['Ana', 'Bo', 'Cy'].map((id) => world.character(id).vitals)).toMatchObject([
    { wounds: [], karma: 1 },
    { ...BASIC, karma: 4 },
    { ...BASIC, karma: 2 },
  ])
})

test('a second copy does not become the character when the first is removed', () => {
  const world = new World(person('Ana'), person('Bo', {}, { role: 'named' }))
  world.start('quay', ['Ana'], ['Bo', 'Bo'])
  world.overrule('quay', 'f3', BASIC)
  world.play('quay', { type: 'remove', fighterId: 'f2' })
  expect(world.character('Bo').vitals.wounds).toEqual([])
})

test('an extra who is given a name carries their wounds to the sheet once the fight takes the update', () => {
  const world = new World(person('Ana'), person('Wolf', {}, { role: 'extra' }))
  world.start('den', ['Ana'], ['Wolf'])
  world.overrule('den', 'f2', BASIC)
  const sheet = { ...world.character('Wolf'), role: 'named' } as const
  world.commit({ put: [sheet] })
  world.play('den', { type: 'update-sheet', characterId: 'Wolf', sheet, accept: true })
  expect(world.character('Wolf').vitals).toMatchObject(BASIC)
})

test('L4: someone who is deleted fights on as they were, and as secret', () => {
  const { world } = anasTurn()
  world.setVitals('Bo', BASIC)
  world.commit({ put: [{ ...world.character('Bo'), secret: true, alias: 'The Monk' }] })
  world.commit({ put: encountersWithout(world, [world.character('Bo')]), remove: ['Bo'] })
  world.play('quay', { type: 'note', text: 'On we go' })
  expect(world.fight('quay').fighters[1]).toMatchObject({ vitals: BASIC, hidden: true, alias: 'The Monk' })
})

test('waking or reviving someone by hand is a line of their history', () => {
  const world = new World(person('Ana', { down: 'dead' }), person('Bo', { down: 'knocked-out' }))
  for (const id of ['Ana', 'Bo']) world.setVitals(id, { down: null })
  expect([world.story('Ana'), world.story('Bo')]).toEqual([['Alive again'], ['Came round']])
})
