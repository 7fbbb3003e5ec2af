import { createHash } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { basename, extname, resolve } from 'node:path'
import type { Character } from '@shared/campaign/character'
import { ownLayoutVersion } from '@shared/campaign/file/frame'
import { FILE_LIMITS } from '@shared/campaign/file/limits'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { asImported } from '@shared/exchange/adopt/own-edits'
import type { Problem, Remark } from '@shared/exchange/findings'
import { sizeProblem, START_BYTES } from '@shared/exchange/read-import'
import { LIMITS } from '@shared/limits'
import { cite } from '@shared/notation/misread'
import { checkLargeFile, chunksOf } from '../campaigns/large-file'
import { codeOf } from '../files/faults'
import { dataFolder } from '../folders'
import { keptPicturesPath, pictureFolderPath, readPicture } from '../pictures/picture-files'
import { BadInput } from './command'
import { listFolder, type Listing } from './list-folder'

/** Whatever FILE was, as a campaign. */
export interface Source {
  records: CampaignRecord[]
  campaign: RecordSet
  characters: readonly Character[]
  warnings: string[]
  /** A picture's original bytes, by the `file` of its record. */
  readPicture: (file: string) => Promise<Uint8Array | null>
}

const MOST_LISTED = 50
const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EACCES', 'You may not read this file.'],
])

const isLargeCampaign = (size: number, start: Buffer): boolean =>
  size > FILE_LIMITS.reformattedBytes && ownLayoutVersion(start.toString('utf8', 0, START_BYTES)) !== null

/** Stops at the limit, for a pipe has no size to ask for. */
async function readBytes(path: string): Promise<Uint8Array> {
  const statedSize = path === '-' ? 0 : (await stat(path)).size
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of path === '-' ? process.stdin : chunksOf(path)) {
    chunks.push(chunk as Buffer)
    size += (chunk as Buffer).length
    const tooBig = sizeProblem(Math.max(size, statedSize), chunks[0] as Buffer)
    if (tooBig) throw new BadInput(tooBig)
    if (chunks.length === 1 && isLargeCampaign(statedSize, chunk as Buffer))
      await checkLargeFile(chunksOf(path))
  }
  return Buffer.concat(chunks)
}

export function listed(lines: string[]): string[] {
  const more = lines.length - MOST_LISTED
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `And ${more} more.`] : lines
}

function lineOf({ where, message, name }: Remark & Partial<Problem>): string {
  const place = [where, name && cite(name)].filter(Boolean).join(', ')
  // A file's name may hold what a terminal would obey.
  return place ? `${place.replace(/\p{Cc}/gu, ' ')}: ${message}` : message
}

function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? (error as Error).message
}

async function listingOf(path: string): Promise<Listing & { title: string }> {
  const name = basename(resolve(path))
  if (path !== '-' && (await stat(path)).isDirectory()) {
    const { entries, leftOut } = await listFolder(path)
    if (entries.length === 0) throw new BadInput('This folder has no files in it.')
    return {
      title: name,
      leftOut,
      entries: entries.map((entry) => ({ ...entry, path: `${name}/${entry.path}` })),
    }
  }
  const bytes = await readBytes(path)
  const read = (most?: number): Promise<Uint8Array> => Promise.resolve(bytes.subarray(0, most))
  const title = path === '-' ? 'Characters' : basename(name, extname(name))
  return { title, leftOut: [], entries: [{ path: name, size: bytes.length, read }] }
}

const sha256 = (bytes: Uint8Array): Promise<string> =>
  Promise.resolve(createHash('sha256').update(bytes).digest('hex'))

/** Reads FILE, but not where a character in it has a fault. A campaign brings its own house rules and armoury. */
export async function readSource(path: string): Promise<Source> {
  const refusal = (message: string): BadInput =>
    new BadInput(`${path === '-' ? 'Standard input' : path}: ${message}`)
  const { title, entries, leftOut } = await listingOf(path).catch((error: unknown) =>
    Promise.reject(refusal(causeOf(error))),
  )
  const { readHanded } = await import('@shared/exchange/read-handed')
  // One `.md` file can be both stat blocks and a note.
  const sources = await readHanded(entries, { armoury: STANDARD_ARMOURY, sha256 })
  const imports = sources.map(({ reading }) => {
    if ('problem' in reading) throw refusal(reading.problem)
    return reading.value
  })
  const faults = listed(imports.flatMap(({ problems }) => problems.map(lineOf)))
  if (faults.length > 0)
    throw refusal(
      faults.length === 1 ? faults.join() : ['Some characters cannot be read.', ...faults].join('\n  '),
    )

  const found = imports.flatMap((each) => each.found)
  const read = imports.flatMap((each) => {
    const own = each.campaign ?? [...each.found.map(({ character }) => character), ...each.portraits]
    return each.format === 'markdown' ? own.map(asImported) : own
  })
  const hasSettings = read.some(({ kind }) => kind === 'settings')
  const records = hasSettings ? read : [newSettings(title.slice(0, LIMITS.nameLength)), ...read]
  const campaign = new RecordSet(records)
  const remarks = [
    ...leftOut,
    ...imports.flatMap(({ warnings }) => warnings),
    ...found.flatMap(({ character: { name }, warnings }) => warnings.map((each) => ({ ...each, name }))),
  ]
  const handed = new Map(sources.flatMap(({ pictures }) => [...pictures]))
  const folders = [pictureFolderPath(path, campaign), keptPicturesPath(dataFolder())]
  return {
    records,
    campaign,
    characters: campaign.all('character'),
    // All that a folder loses is listed, however much.
    warnings: imports.some(({ format }) => format === 'markdown')
      ? remarks.map(lineOf)
      : listed(remarks.map(lineOf)),
    readPicture: (file) => handed.get(file)?.read() ?? readPicture(folders, file),
  }
}
