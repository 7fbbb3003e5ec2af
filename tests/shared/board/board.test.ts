import { boardForGm } from '@shared/board/board'
import { cornersOf, overlapOf, type Box } from '@shared/board/box'
import { fitterFor, packingOf } from '@shared/board/fitting'
import { layoutOf } from '@shared/board/layout'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import type { ZoneMap } from '@shared/encounter/map/state'
import { fightChange } from '@shared/fights/fight-change'
import { startFight } from '@shared/fights/start-fight'
import type { FightView } from '@shared/player/fight-view'
import { playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import { expect, test } from 'vitest'
import { mapOf } from '../encounter/scene'
import { person, World } from '../party/world'

const PLAN = { file: `${'1'.repeat(64)}.png`, width: 800, height: 400 }

/** Ana is in the Yard, and someone secret in the Vault if there is one. */
function raid(map: ZoneMap) {
  const [ana, spy] = [person('Ana'), person('Spy', {}, { role: 'named', secret: true })]
  const world = new World(ana, spy)
  world.commit({ put: [{ kind: 'picture', id: 'plan', name: 'plan.png', bytes: 9, ...PLAN }] })
  const roster = [
    newRosterEntry(ana, 'party', { zoneId: 'Yard' }),
    newRosterEntry(spy, 'foes', { zoneId: 'Vault' }),
  ]
  world.commit(startFight(world, newEncounter('raid', { map, roster }), 1).change!)
  const seen = () => (playerView(world, { type: 'fight', encounterId: 'raid' }) as FightView).board!
  return { world, seen }
}

function drawn(boxes: Record<string, Box>): ZoneMap {
  const map = mapOf(Object.keys(boxes).join(' - '))
  return {
    ...map,
    pictureId: 'plan',
    zones: map.zones.map((zone) => ({ ...zone, shape: cornersOf(boxes[zone.id]!) })),
  }
}

test.each([
  'A - B - C',
  'A - B - C - D - E - F - G - H - I - J - K - L',
  'A - B - C - A',
  'A - B - C; B - D',
  'Hub - A; Hub - B; Hub - C; Hub - D; Hub - E',
])('in %s no zones overlap, and no border crosses another zone', (line) => {
  const map = mapOf(line)
  const boxes = layoutOf(map)
  expect(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size).toBe(map.zones.length)
  for (const { between } of map.borders) {
    const [one, other] = between.map((id) => boxes[map.zones.findIndex((zone) => zone.id === id)]!)
    expect(
      overlapOf(
        { x: one!.x - 0.01, y: one!.y - 0.01, width: one!.width + 0.02, height: one!.height + 0.02 },
        other!,
      ),
    ).not.toBeNull()
  }
})

test('a hidden zone and a hidden fighter leave no trace on the players’ map, not even a gap', () => {
  const seenOf = (line: string) => {
    const map = mapOf(line)
    map.zones.find(({ id }) => id === 'Hall')!.revealed = true
    return raid(map).seen()
  }
  expect(seenOf('Yard - Vault - Hall - Yard; Vault - Crypt')).toEqual(seenOf('Yard - Hall'))
})

test('a zone is revealed when the players see someone in it, and stays so', () => {
  const { world, seen } = raid(mapOf('Yard - Hall - Vault'))
  const names = () => seen().zones.map(({ name, tokens }) => `${name} ${tokens.length}`)
  expect(names()).toEqual(['Yard 1'])
  for (const hidden of [false, true])
    world.commit(
      fightChange(world, world.encounter('raid'), { type: 'disguise', fighterId: 'f2', hidden }).change!,
    )
  expect(names()).toEqual(['Yard 1', 'Vault 0'])
})

test('the display shows only the revealed part of a picture, filling the frame, and a player PDF none of it', () => {
  const yard = { x: 0, y: 0, width: 0.5, height: 1 }
  const vault = { x: 0.25, y: 0.5, width: 0.5, height: 0.25 }
  const { world, seen } = raid(drawn({ Yard: yard, Hall: { ...yard, x: 0.5 }, Vault: vault }))
  expect(seen()).toMatchObject({ picture: PLAN, windows: [yard], blanks: [{ ...vault, width: 0.25 }] })
  expect(fitterFor(seen(), { width: 100, height: 100 }, [])(yard)).toEqual({
    x: 0,
    y: 0,
    width: 100,
    height: 100,
  })
  const printed = (edition: 'gm' | 'player') =>
    JSON.stringify(
      documentOf(world, { subject: { type: 'encounter', encounterId: 'raid' }, edition, paper: 'a4' }),
    )
  expect(printed('gm')).toContain(PLAN.file)
  expect(printed('player')).not.toContain(PLAN.file)
  expect(printed('player')).toContain('Yard')
})

test('tokens lose their names and then shrink as a zone fills', () => {
  const [zone] = boardForGm(raid(mapOf('Yard - Vault')).world.fight('raid'), null)!.zones
  const packing = (count: number) =>
    packingOf({ ...zone!, tokens: Array(count).fill(zone!.tokens[0]) }, { width: 12, height: 12 })
  expect(packing(2).named).toBe(true)
  expect(packing(40).named).toBe(false)
  expect(packing(40).size ** 2 * 40).toBeLessThan(12 * 12)
})
