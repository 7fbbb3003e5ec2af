import { dirname, join } from 'node:path'
import { cornersOf } from '@shared/board/box'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignRecord } from '@shared/campaign/records'
import type { ZoneMap } from '@shared/encounter/map/state'
import { startFight } from '@shared/fights/start-fight'
import { pictureRecord } from '@shared/pictures/names'
import { newPictureFolder, storePicture } from '../../../src-main/pictures/picture-files'
import { largePicture } from './large-picture'

const [COLUMNS, ROWS] = [4, 3]
const TOKENS = 40

const zones = Array.from({ length: COLUMNS * ROWS }, (_, place) => {
  const [x, y] = [(place % COLUMNS) / COLUMNS, Math.floor(place / COLUMNS) / ROWS]
  const shape = cornersOf({ x, y, width: 0.95 / COLUMNS, height: 0.95 / ROWS })
  return { id: `zone-${place}`, name: `Zone ${place + 1}`, cover: place % 3, revealed: true, shape }
})
const MAP: ZoneMap = {
  zones,
  borders: zones.flatMap(({ id }, place) =>
    [(place + 1) % COLUMNS ? zones[place + 1] : undefined, zones[place + COLUMNS]].flatMap((other) =>
      other ? [{ between: [id, other.id] as [string, string], kind: 'open' as const }] : [],
    ),
  ),
  pictureId: 'picture',
}

/** The same forty fight twice, `Mapped` and `Unmapped`. The picture is stored beside `path`. */
export async function mappedFights(path: string, records: CampaignRecord[]): Promise<CampaignRecord[]> {
  const folder = newPictureFolder(path)
  const stored = await storePicture(join(dirname(path), folder.name), 'map.png', largePicture(4000, 3000))
  const added = [folder, pictureRecord('picture', 'map.png', stored, [])]
  const campaign = new RecordSet([...records, ...added])
  const roster = campaign
    .all('character')
    .filter(({ role }) => role === 'extra')
    .slice(0, TOKENS)
    .map((each, place) =>
      newRosterEntry(each, place % 2 ? 'foes' : 'party', { zoneId: zones[place % zones.length]!.id }),
    )
  const fights = Object.entries({ Mapped: MAP, Unmapped: null }).flatMap(
    ([name, map]) => startFight(campaign, newEncounter(name, { name, roster, map }), 1).change!.put,
  )
  return [...added, ...fights]
}
