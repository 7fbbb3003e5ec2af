import { webcrypto } from 'node:crypto'
import { lstat, mkdir, readdir, readFile } from 'node:fs/promises'
import { dirname, join, parse } from 'node:path'
import {
  PICTURE_LIMITS,
  pictureFileSchema,
  type PictureFolder,
  type StoredPicture,
} from '@shared/campaign/picture'
import type { CampaignReader } from '@shared/campaign/records'
import { sweepTemporaries, writeAtomically } from '../files/atomic-file'
import { codeOf, nothing } from '../files/faults'
import { safeFileName } from '../files/file-name'

// Folders of pictures, with no need of a window or an open campaign.

/** Off the main thread, as a picture may be 50 MB. */
const sha256 = async (bytes: Buffer): Promise<string> =>
  Buffer.from(await webcrypto.subtle.digest('SHA-256', bytes)).toString('hex')

/** The record for a campaign whose file is at this path. */
export function newPictureFolder(campaignPath: string, suffix = ''): PictureFolder {
  const stem = parse(safeFileName(parse(campaignPath).name, 'x')).name
  return { kind: 'picture-folder', id: 'picture-folder', name: `${stem}${suffix} pictures` }
}

export function pictureFolderPath(campaignPath: string, campaign: CampaignReader): string {
  const { name } = campaign.get('picture-folder', 'picture-folder') ?? newPictureFolder(campaignPath)
  return join(dirname(campaignPath), name)
}

/** Where this computer keeps every picture once, for all its campaigns and their backups. */
export const keptPicturesPath = (dataFolder: string): string => join(dataFolder, 'pictures')

/** A link is not followed: in a stranger's campaign it could lead anywhere. */
const isRealFolder = async (folder: string): Promise<boolean> =>
  (await lstat(folder).catch(nothing))?.isDirectory() ?? false

export async function filesIn(folder: string): Promise<string[]> {
  const names = (await isRealFolder(folder)) ? await readdir(folder) : []
  return names.filter((name) => pictureFileSchema.safeParse(name).success)
}

/** Null where the folder has no such ordinary file. */
export async function sizeIn(folder: string, file: string): Promise<number | null> {
  const stats = await lstat(join(folder, pictureFileSchema.parse(file))).catch(nothing)
  return stats?.isFile() ? stats.size : null
}

/** A picture's original bytes, from the first folder that has them whole. One that a sync tool has half written is not. */
export async function readPicture(folders: string[], file: string): Promise<Buffer<ArrayBuffer> | null> {
  for (const folder of folders) {
    const size = (await isRealFolder(folder)) ? await sizeIn(folder, file) : null
    if (size === null || size > PICTURE_LIMITS.bytes) continue
    const bytes = await readFile(join(folder, file)).catch(nothing)
    if (bytes && file.startsWith(await sha256(bytes))) return bytes
  }
  return null
}

/** Makes the folder but not its parent, whose absence means a drive that is not there. */
export async function writePicture(folder: string, file: string, bytes: Buffer): Promise<void> {
  await mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error
  })
  if (!(await isRealFolder(folder))) throw new Error('A file or a link has the folder’s name.')
  const path = join(folder, pictureFileSchema.parse(file))
  await sweepTemporaries(path)
  await writeAtomically(path, bytes)
}

/** Checks a picture and puts it in the folder. Throws, having written nothing, where it is refused. */
export async function storePicture(folder: string, name: string, bytes: Buffer): Promise<StoredPicture> {
  const { inspectPicture } = await import('@shared/pictures/inspect')
  const { type, width, height } = inspectPicture(name, bytes)
  const file = `${await sha256(bytes)}.${type}`
  if (!(await readPicture([folder], file))) await writePicture(folder, file, bytes)
  return { file, width, height, bytes: bytes.length }
}
