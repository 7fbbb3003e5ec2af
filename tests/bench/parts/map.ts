import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { cornersOf } from '@shared/board/box'
import { writeCampaign } from '@shared/campaign/file/format'
import { newEncounter, newRosterEntry } from '@shared/campaign/encounter'
import { RecordSet } from '@shared/campaign/record-set'
import type { ZoneMap } from '@shared/encounter/map/state'
import { startFight } from '@shared/fights/start-fight'
import { pictureRecord } from '@shared/pictures/names'
import { newPictureFolder, storePicture } from '../../../src-main/pictures/picture-files'
import { largePicture } from '../support/large-picture'
import type { Bench } from '../support/bench'
import { generateCampaign } from '../support/campaign'
import { against, USUAL, type Row } from '../support/report'
import { gestures, openFight } from '../support/runner'
import { rowOf, timeKeys, type Timed } from '../support/series'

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

/** The same forty fight twice: on a map, and with none. */
async function campaignFile(bench: Bench): Promise<string> {
  const path = join(bench.folder, 'map', 'Map.tarafore')
  const folder = newPictureFolder(path)
  mkdirSync(dirname(path))
  const stored = await storePicture(join(dirname(path), folder.name), 'map.png', largePicture(4000, 3000))
  const records = [...generateCampaign(USUAL, false), folder, pictureRecord('picture', 'map.png', stored, [])]
  const campaign = new RecordSet(records)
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
  writeFileSync(path, writeCampaign([...records, ...fights]))
  return path
}

export async function map(bench: Bench): Promise<Row[]> {
  return bench.inApp(await campaignFile(bench), async (window) => {
    const [without, over]: [Timed[], Timed[]] = [[], []]
    // In turns, so that a change in the machine's load falls on both alike.
    for (let times = 0; times < 4; times++) {
      await openFight(window, 'Unmapped')
      without.push(
        await timeKeys(bench, window, gestures('Next turn, 40 fighters and no map', USUAL, 'p', 10)),
      )
      await openFight(window, 'Mapped')
      await window.use('focus', '.board-heading')
      await window.evaluate(() => document.querySelector<HTMLImageElement>('.board-picture img')!.decode())
      await window.use('focus', '.runner')
      over.push(
        await timeKeys(
          bench,
          window,
          gestures('Next turn, 12 zones over a 4,000-pixel picture', USUAL, 'p', 10),
        ),
      )
    }
    const floor = rowOf(...without)
    return [floor, against(floor, 'no map', rowOf(...over), 1.5)]
  })
}
