import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { newNote } from '@shared/campaign/note'
import { previewIdOf } from '@shared/campaign/picture'
import { pictureRecord } from '@shared/pictures/names'
import { newPictureFolder, storePicture } from '../../../src-main/pictures/picture-files'
import type { Bench } from '../support/bench'
import { against, type Row } from '../support/report'
import type { Window } from '../support/window'

const MAPS = 200
const MOST = 1.5
const MB = 2 ** 20
/** As long as the window lets a preview be. */
const PREVIEW = `data:image/webp;base64,${'A'.repeat(9976)}`

async function campaignWith(bench: Bench, maps: number): Promise<string> {
  const path = bench.pathOf(`maps-${maps}`)
  const folder = newPictureFolder(path)
  const icon = readFileSync('build/icon.png')
  const records = [...bench.records()]
  for (let index = 0; index < maps; index++) {
    const bytes = Buffer.concat([icon, Buffer.alloc(2 * MB - icon.length, `${index} `)])
    const stored = await storePicture(join(dirname(path), folder.name), 'map.png', bytes)
    const picture = pictureRecord(`picture-${index}`, `Map ${index}.png`, stored, [])
    const note = newNote(`map-${index}`, { name: `Map ${index}`, category: 'handout', pictureId: picture.id })
    records.push(picture, note, { kind: 'portrait', id: previewIdOf(picture.file), dataUrl: PREVIEW })
  }
  return bench.write(`maps-${maps}`, maps > 0 ? [...records, folder] : records)
}

/** The size of each of the campaign's files, by a key that changes when it is written anew but not when it grows. */
function filesOf(path: string): Map<string, number> {
  const data = `${path}-data`
  const roots = [
    join(dirname(path), newPictureFolder(path).name),
    join(data, 'saved'),
    join(data, 'pictures'),
  ]
  const within = (root: string) =>
    readdirSync(root, { recursive: true }).map((name) => join(root, String(name)))
  const found = [path, ...roots.filter(existsSync).flatMap(within)].flatMap((each) => {
    const stats = statSync(each, { throwIfNoEntry: false })
    return stats?.isFile() ? [[`${each} ${stats.ino} ${stats.birthtimeMs}`, stats.size] as const] : []
  })
  return new Map(found)
}

async function megabytesWritten(path: string, work: () => Promise<unknown>): Promise<number> {
  const before = filesOf(path)
  await work()
  return (
    [...filesOf(path)].reduce((sum, [key, size]) => sum + Math.max(0, size - (before.get(key) ?? 0)), 0) / MB
  )
}

async function mainMegabytes({ electron }: Window): Promise<number> {
  const { processInfo } = await electron.send('SystemInfo.getProcessInfo')
  const pid = processInfo.find(({ type }: { type: string }) => type === 'browser').id
  const [program, ...words] =
    process.platform === 'win32'
      ? ['powershell', '-Command', `[int]((Get-Process -Id ${pid}).WorkingSet64 / 1024)`]
      : ['ps', '-o', 'rss=', '-p', String(pid)]
  return Number(execFileSync(program, words, { encoding: 'utf8' })) / 1024
}

async function timeEdit(window: Window): Promise<number> {
  const put = [newNote('edited', { body: String(performance.now()) })]
  return (await window.call('campaign:change', { put, remove: [] })).ms
}

async function editUntilWritten(window: Window, path: string): Promise<void> {
  const { mtimeMs } = statSync(path)
  await timeEdit(window)
  while (statSync(path).mtimeMs === mtimeMs) await pause(50)
  await pause(300)
}

function compared(work: string, unit: Row['unit'], [none = [], samples = []]: number[][]): Row {
  return against({ samples: none }, 'no maps', { work, unit, samples }, MOST)
}

export async function pictures(bench: Bench): Promise<Row[]> {
  const paths = [await campaignWith(bench, 0), await campaignWith(bench, bench.count(MAPS))]
  // The first opening copies every picture into the app's data, and is left out.
  for (const path of paths) await bench.open([path], (window) => window.call('pictures:status', null))
  const launches = await bench.inTurns(3, paths, (path) =>
    bench.open([path], (window) => window.timeTo('usable')),
  )

  return bench.open(paths, async (...windows) => {
    for (const window of windows) await window.call('pictures:status', null)
    const written = (work: (window: Window, path: string) => Promise<unknown>) =>
      bench.inTurns(1, [0, 1], (at) => megabytesWritten(paths[at]!, () => work(windows[at]!, paths[at]!)))
    return [
      compared('Launch to the library', 'ms', launches),
      compared('Written for an edit', 'MB', await written(editUntilWritten)),
      compared('Written for a backup', 'MB', await written((window) => window.call('backups:make', 'asked'))),
      compared('A saved edit', 'ms', await bench.inTurns(100, windows, timeEdit)),
      compared('The main process’s memory', 'MB', await bench.inTurns(1, windows, mainMegabytes)),
    ]
  })
}
