import { Unzip, UnzipInflate, unzipSync } from 'fflate'
import { LIMITS } from '../../limits'
import { checkCount } from '../../notation/import-limits'
import { Misread } from '../../notation/misread'
import { megabytes } from '../../numbers'
import { refuseArchive } from '../foreign-files'

export const WORKBOOK_PART = 'xl/workbook.xml'

const wanted = (name: string): boolean =>
  /^xl\/(?:(?:worksheets\/)?[^/]+\.xml|_rels\/workbook\.xml\.rels)$/.test(name)

/** Deflate packs at most about 1,000 to 1, so one step unpacks to a few megabytes at most. */
const STEP = 8 * 1024

export function checkUnpacked(bytes: number): void {
  if (bytes <= LIMITS.unpackedBytes) return
  throw new Misread(`The workbook unpacks to more than the limit of ${megabytes(LIMITS.unpackedBytes)}.`)
}

function join(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0))
  let at = 0
  for (const chunk of chunks) {
    whole.set(chunk, at)
    at += chunk.length
  }
  return whole
}

/** The parts of a workbook that hold its cells. The archive's own account of their sizes is checked first, and then not trusted. */
export function unpackWorkbook(archive: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>()
  const names: string[] = []
  let [declared, met, unpacked] = [0, 0, 0]
  const unzip = new Unzip((file) => {
    checkCount(++met, 'packed files')
    if (!wanted(file.name)) return
    const chunks: Uint8Array[] = []
    file.ondata = (error, chunk, last) => {
      if (error) throw error
      checkUnpacked((unpacked += chunk.length))
      chunks.push(chunk)
      if (last) files.set(file.name, join(chunks))
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  try {
    unzipSync(archive, {
      filter({ name, originalSize }) {
        checkCount(names.push(name), 'packed files')
        if (wanted(name)) checkUnpacked((declared += originalSize))
        return false
      },
    })
    for (let at = 0; at < archive.length; at += STEP) {
      unzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length)
    }
  } catch (error) {
    throw error instanceof Misread
      ? error
      : new Misread('The workbook is damaged or cut short: it cannot be unpacked.')
  }
  return files.has(WORKBOOK_PART) ? files : refuseArchive(names)
}
