import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import type { Command } from '@shared/encounter/commands'
import { fightChange } from '@shared/fights/fight-change'
import { startFight } from '@shared/fights/start-fight'
import type { FightView } from '@shared/player/fight-view'
import { playerView } from '@shared/player/view'
import { expect, test } from 'vitest'
import { mapOf } from '../encounter/scene'
import { person, World } from '../party/world'

test('the display tells of allies, neutrals, moves and crowds, but of no zone that is not revealed', () => {
  const cast = [person('Ana'), ...['Bo', 'Cy', 'Di'].map((name) => person(name, {}, { role: 'named' }))]
  const world = new World(...cast)
  const sides = [{ alliance: 1 }, {}, { alliance: 1 }, { neutral: true }].map((side, place) => ({
    ...side,
    id: `side ${place}`,
    name: '',
  }))
  const map = mapOf('Yard - Vault')
  map.zones[0]!.revealed = true
  const crowds = map.zones.map(({ id }) => ({
    id,
    name: `${id} hands`,
    people: 9,
    casualties: 0,
    toughness: 10,
    zoneId: id,
  }))
  const structures = ['Vault', 'Yard'].map((zoneId) => ({
    id: `${zoneId} safe`,
    name: 'Safe',
    toughness: 9,
    people: 2,
    damage: 'intact' as const,
    zoneId,
  }))
  const roster = cast.map((each, place) => newRosterEntry(each, `side ${place}`, { zoneId: 'Yard' }))
  world.commit(startFight(world, newEncounter('raid', { sides, map, crowds, structures, roster }), 1).change!)
  const after = (command: Command) => {
    world.commit(fightChange(world, world.encounter('raid'), { ...command, force: true }).change!)
    return playerView(world, { type: 'fight', encounterId: 'raid' }) as FightView
  }
  const move = (zoneId: string) => after({ type: 'act', fighterId: 'f1', action: { type: 'move', zoneId } })

  const view = after({
    type: 'set-structure',
    structureId: world.fight('raid').structures[0]!.id,
    damage: 'collapsed',
  })
  expect(view.board!.zones.map(({ landmarks }) => landmarks.map(({ name }) => name))).toEqual([
    ['Safe', 'Yard hands'],
  ])
  expect(JSON.stringify(view)).not.toContain('Vault')
  expect(view.crowds).toEqual([{ name: 'Yard hands', people: 9, casualties: 0 }])
  expect(view.fighters.map(({ name, ally, neutral }) => `${name} ${ally} ${neutral}`).sort()).toEqual([
    'Ana true false',
    'Bo false false',
    'Cy true false',
    'Di false true',
  ])
  expect(move('Vault').result).toBe('Ana moves to Vault.')
  const back = move('Yard')
  expect(back.result).toBe('Ana moves to Yard.')
  expect(back.board!.zones.map(({ name }) => name)).toEqual(['Yard', 'Vault'])
})
