import type { Character } from '@shared/campaign/character'
import type { Command } from '@shared/encounter/commands'
import { fightChange } from '@shared/fights/fight-change'
import { withEruptedForm } from '@shared/library/giants'
import type { FightView } from '@shared/player/fight-view'
import { playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import { newSheet } from '@shared/rules/sheet'
import { expect, test } from 'vitest'
import { person, World } from '../party/world'

function stage(secret: boolean, fields: Partial<Character> = {}) {
  const eruptedAs = { name: 'Old Smoke', portraitId: 'smoke', secret }
  const kaiju = {
    nature: 'kaiju',
    ...withEruptedForm(newSheet()),
    eruptedAs,
    portraitId: 'face',
    ...fields,
  } as const
  const world = new World(person('Ana', { primal: 1, celestial: 0 }, kaiju), person('Bo'))
  world.start('Quay', ['Ana'], ['Bo'])
  const { id: encounterId } = world.all('encounter')[0]!
  function play(command: Command) {
    world.commit(fightChange(world, world.encounter(encounterId), { ...command, force: true }).change!)
    return playerView(world, { type: 'fight', encounterId }, (id) => id) as FightView
  }
  play({ type: 'set-asks', asks: 'nobody' })
  while (world.fight(encounterId).steps.length > 0) play({ type: 'decline' })
  const strike = (fighterId: string, primal = 0) =>
    play({
      type: 'act',
      fighterId,
      action: { type: 'attack', targetId: 'f2', weapon: 'Unarmed', style: 'standard', situation: 50, primal },
    })
  return { world, encounterId, play, strike }
}
const ERUPT = { type: 'erupt', fighterId: 'f1' } as const

test('an eruption shows the kaiju’s name and face, and its last blow is not told of its small form', () => {
  const { world, play, strike } = stage(false)
  const erupted = play(ERUPT)
  expect(erupted.result).toContain('Ana erupts!')
  expect([erupted.risen?.name, erupted.portraits]).toEqual(['Old Smoke', ['smoke']])
  const after = strike('f1', 1)
  expect(after.result).toMatch(/^Old Smoke hits Bo/)
  expect([after.risen, after.portraits]).toEqual([null, ['face']])
  expect(world.all('log').at(-1)?.names).toContainEqual({ id: 'f1', name: 'Old Smoke' })
})

test('a summoned kaiju strikes under its own name, and its summoner keeps theirs and their state', () => {
  const { world, play, strike } = stage(false, { manifestation: 'summoned' })
  expect(
    play(ERUPT)
      .fighters.map(({ name }) => name)
      .sort(),
  ).toEqual(['Ana', 'Bo', 'Old Smoke'])
  expect(strike('f3').result).toMatch(/^Old Smoke hits Bo/)
  expect(world.character('Ana').vitals).toMatchObject({ primal: 1, celestial: 0, eruption: {} })
})

test('X7: no view or page has a secret kaiju together with who it is', () => {
  const { world, encounterId, play } = stage(true)
  const printed = (subject: Parameters<typeof documentOf>[1]['subject']) =>
    JSON.stringify(documentOf(world, { subject, edition: 'player', paper: 'a4' }))
  const view = play(ERUPT)
  expect(view.result).toBe('Old Smoke rises!')
  const portrait = playerView(world, { type: 'portrait', characterId: 'Ana' }, (id) => id)
  for (const sent of [
    JSON.stringify(view),
    JSON.stringify(portrait),
    printed({ type: 'encounter', encounterId }),
  ]) {
    expect(sent).toContain('Old Smoke')
    expect(sent).not.toMatch(/Ana|"face"|Erupted/)
  }
  expect(printed({ type: 'sheets', characterIds: ['Ana'] })).not.toContain('Old Smoke')
})

test('showing a summoned kaiju leaves its summoner secret', () => {
  const { world, play } = stage(false, { manifestation: 'summoned', role: 'named', secret: true })
  play(ERUPT)
  const view = play({ type: 'disguise', fighterId: 'f3', hidden: false })
  expect(view.fighters.map(({ name }) => name).sort()).toEqual(['Bo', 'Old Smoke'])
  expect(world.character('Ana').secret).toBe(true)
})
