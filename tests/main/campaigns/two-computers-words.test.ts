import { newEncounter } from '@shared/campaign/encounter'
import type { CampaignRecord } from '@shared/campaign/records'
import type { ZoneMap } from '@shared/encounter/map/state'
import { sideBySide } from '@shared/merge/side-by-side'
import { expect, test } from 'vitest'
import { edit, exchange, linesOf, questionsOf } from './computers'
import { npc, opened } from './rig'

const zone = (name: string) => ({ id: `id of ${name}`, name, cover: 0, revealed: true, shape: null })
const MAP: ZoneMap = { zones: ['Quay', 'Deck', 'Hold'].map(zone), borders: [], pictureId: null }
const TIE = {
  kind: 'relation',
  id: 'tie',
  fromId: 'ana',
  toId: 'bo',
  label: 'knows',
  reverseLabel: 'knows',
  secret: false,
} as const
const CAST: CampaignRecord[] = [
  npc('Ana'),
  npc('Bo'),
  TIE,
  { kind: 'countdown', id: 'doom', name: 'Doom', segments: 6, filled: 0 },
  newEncounter('raid', { name: 'Raid', map: MAP }),
]

async function clash(id: string, first: object, second: object) {
  const [a, b] = [await opened(CAST), await opened(CAST)]
  await edit(a, id, first)
  await edit(b, id, second)
  await exchange(a, b)
  expect(questionsOf(a)).toHaveLength(1)
  const { title, rows } = sideBySide(questionsOf(a)[0]!, linesOf(a))
  return [
    title,
    ...rows.map(({ field, now, before }) => `${field}: ${[now, before].sort().join(' or ')}`).sort(),
  ]
}

test('a question says which relation or countdown it is about', async () => {
  expect(await clash('tie', { label: 'hates' }, { label: 'loves' })).toEqual([
    'the relation between Ana and Bo',
    'label: hates or loves',
  ])
  expect(await clash('doom', { filled: 1 }, { filled: 2 })).toEqual([
    'the countdown “Doom”',
    'filled: 1 or 2',
  ])
})

test('a map is taken whole, so that no border leads to a deleted zone, and is told by its zones’ names', async () => {
  const borders = [{ between: ['id of Hold', 'id of Deck'], kind: 'way' }]
  expect(
    await clash('raid', { map: { ...MAP, zones: MAP.zones.slice(0, 2) } }, { map: { ...MAP, borders } }),
  ).toEqual(['Raid', 'map › borders › Deck – Hold: none or way only', 'map › zones › Hold: none or present'])
})

test('a comparison with a backup tells what a restore would do to relations', async () => {
  const rig = await opened(CAST)
  await rig.remove('tie')
  await rig.put({ ...TIE, id: 'newer', fromId: 'bo', toId: 'ana' })
  expect(await rig.call['backups:compare']((await rig.backup('opened')).id)).toMatchObject([
    { name: 'Ana', relations: { restored: 1, removed: 0 } },
    { name: 'Bo', relations: { restored: 0, removed: 1 } },
  ])
})
