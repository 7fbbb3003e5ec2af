import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { writeCampaign } from '@shared/campaign/file/format'
import { newNote } from '@shared/campaign/note'
import { previewIdOf } from '@shared/campaign/picture'
import type { CampaignRecord } from '@shared/campaign/records'
import type { Bridge } from '@shared/ipc/contract'
import { pictureRecord } from '@shared/pictures/names'
import { newPictureFolder, storePicture } from '../../../src-main/pictures/picture-files'
import type { Bench } from '../support/bench'
import { generateCampaign } from '../support/campaign'
import { against, USUAL, type Row } from '../support/report'
import type { Window } from '../support/window'
import { timeTo } from './launch'

const MAPS = 200
const MB = 2 ** 20
/** As long as the window lets a preview be. */
const PREVIEW = `data:image/webp;base64,${'A'.repeat(9976)}`
const WORKS = {
  launch: ['Launch', 'ms'],
  edit: ['A saved edit', 'ms'],
  editBytes: ['Written for an edit', 'MB'],
  backupBytes: ['Written for a backup', 'MB'],
  memory: ['The main process’s memory', 'MB'],
} as const
type Samples = Record<keyof typeof WORKS, number[]>

async function campaignWith(bench: Bench, maps: number): Promise<string> {
  const path = join(bench.folder, `maps-${maps}`, 'Maps.tarafore')
  const folder = newPictureFolder(path)
  const icon = readFileSync('build/icon.png')
  const records: CampaignRecord[] = generateCampaign(USUAL, false)
  mkdirSync(dirname(path))
  for (let index = 0; index < maps; index++) {
    const bytes = Buffer.concat([icon, Buffer.alloc(2 * MB - icon.length, `${index} `)])
    const stored = await storePicture(join(dirname(path), folder.name), 'map.png', bytes)
    const picture = pictureRecord(`picture-${index}`, `Map ${index}.png`, stored, [])
    const note = newNote(`map-${index}`, { name: `Map ${index}`, category: 'handout', pictureId: picture.id })
    records.push(picture, note, { kind: 'portrait', id: previewIdOf(picture.file), dataUrl: PREVIEW })
  }
  writeFileSync(path, writeCampaign(maps > 0 ? [...records, folder] : records))
  return path
}

/** Runs in the page: the milliseconds until a call is answered. */
async function timeCall(name: string, input: unknown): Promise<number> {
  const began = performance.now()
  const result = await (window as unknown as { tarafore: Bridge }).tarafore.call(
    name as never,
    input as never,
  )
  if (!result.ok) throw new Error(result.message)
  return performance.now() - began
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

function residentMegabytes(pid: number): number {
  const [program, ...words] =
    process.platform === 'win32'
      ? ['powershell', '-Command', `[int]((Get-Process -Id ${pid}).WorkingSet64 / 1024)`]
      : ['ps', '-o', 'rss=', '-p', String(pid)]
  return Number(execFileSync(program, words, { encoding: 'utf8' })) / 1024
}

async function measure(window: Window, path: string, samples: Samples): Promise<void> {
  const edit = () => {
    const put = [newNote('edited', { body: String(performance.now()) })]
    return window.evaluate(timeCall, 'campaign:change', { put, remove: [] })
  }
  samples.launch.push(await timeTo(window, 'usable'))
  await window.evaluate(timeCall, 'pictures:status', null)
  samples.editBytes.push(
    await megabytesWritten(path, async () => {
      const { mtimeMs } = statSync(path)
      await edit()
      while (statSync(path).mtimeMs === mtimeMs) await pause(50)
      await pause(300)
    }),
  )
  samples.backupBytes.push(
    await megabytesWritten(path, () => window.evaluate(timeCall, 'backups:make', 'asked')),
  )
  for (let times = 0; times < 60; times++) samples.edit.push(await edit())
  const { processInfo } = await window.electron.send('SystemInfo.getProcessInfo')
  samples.memory.push(
    residentMegabytes(processInfo.find(({ type }: { type: string }) => type === 'browser').id),
  )
}

export async function pictures(bench: Bench): Promise<Row[]> {
  const noSamples = (): Samples => ({ launch: [], edit: [], editBytes: [], backupBytes: [], memory: [] })
  const none = { path: await campaignWith(bench, 0), samples: noSamples() }
  const many = { path: await campaignWith(bench, MAPS), samples: noSamples() }
  // The first opening makes the first backup, which copies every picture into the app's data.
  for (const { path } of [none, many])
    await bench.inApp(path, (window) => window.evaluate(timeCall, 'pictures:status', null))
  for (let round = 0; round < Math.min(bench.launches, 5); round++)
    for (const { path, samples } of [none, many])
      await bench.inApp(path, (window) => measure(window, path, samples))

  return Object.entries(WORKS).flatMap(([key, [work, unit]]) => {
    const row = ({ samples }: typeof none, how: string): Row => ({
      work: `${work}, ${how}`,
      size: USUAL,
      unit,
      samples: samples[key as keyof Samples],
    })
    const floor = row(none, 'with no maps')
    return [floor, against(floor, 'no maps', row(many, `with ${MAPS} maps of 2 MB`), 1.5)]
  })
}
