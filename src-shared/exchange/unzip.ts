import { strFromU8, strToU8, unzipSync, type UnzipFileInfo } from 'fflate'
import { LIMITS } from '../limits'
import { checkCount } from '../notation/import-limits'
import { Misread } from '../notation/misread'
import { megabytes } from '../numbers'
import {
  checkFolder,
  isCampaignFile,
  isHidden,
  isMarkdown,
  isPictureFile,
  type Entry,
  type Listed,
} from './entries'

/** A Mac writes names in UTF-8 without saying so, and they are then read as Latin-1. Windows may write `\`. */
function pathOf(name: string): string {
  const again = /[^\0-\xff]/.test(name) ? name : strFromU8(strToU8(name, true))
  return (again.includes('\ufffd') ? name : again).replaceAll('\\', '/').replace(/^(?:\.?\/)+/, '')
}

const listedAs = ({ name, originalSize }: UnzipFileInfo): Listed => ({
  path: pathOf(name),
  size: originalSize,
})

const isUsed = (file: Listed): boolean =>
  !isHidden(file) && (isMarkdown(file) || isPictureFile(file) || isCampaignFile(file))

/** Unpacks nothing. A damaged archive lists no files. */
function listOf(archive: Uint8Array): (Listed & { name: string })[] {
  const files: (Listed & { name: string })[] = []
  try {
    unzipSync(archive, {
      filter(file) {
        checkCount(files.push({ ...listedAs(file), name: file.name }), 'files in a folder')
        return false
      },
    })
  } catch (error) {
    if (error instanceof Misread) throw error
    return []
  }
  return files.filter((file) => !file.path.endsWith('/') && !isHidden(file))
}

/** The files in a zip of Markdown or of a campaign; null for any other, such as a workbook. */
export function unzipFolder(archive: Uint8Array): Entry[] | null {
  const files = listOf(archive)
  if (!files.some((file) => isMarkdown(file) || isCampaignFile(file))) return null
  checkFolder(files)
  if (files.filter(isUsed).reduce((sum, { size }) => sum + size, 0) > LIMITS.zipBytes)
    throw new Misread(`This unpacks to more than the limit of ${megabytes(LIMITS.zipBytes)} for a zip.`)
  try {
    // Each file is unpacked into the room that it declared, and no more.
    const unpacked = unzipSync(archive, { filter: (file) => isUsed(listedAs(file)) })
    return files.map(({ name, path, size }) => ({
      path,
      size,
      read: (most) => Promise.resolve(unpacked[name]?.subarray(0, most) ?? new Uint8Array()),
    }))
  } catch {
    throw new Misread('The zip is damaged or has a password. Unpack it, and import the folder.')
  }
}
