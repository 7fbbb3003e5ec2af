import { readFileSync } from 'node:fs'
import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { lineOf } from '@shared/campaign/file/format'
import { previewIdOf } from '@shared/campaign/picture'
import { portraitSchema } from '@shared/campaign/records'
import { hashOf, writeAtomically } from '../files/atomic-file'
import { lineIn, type RecordLines } from './record-lines'

const REFERENCE = /[pP]ortraitId":("(?:[^"\\]|\\.)*")/g
const PICTURE_FILE = /^\{"kind":"picture",.*"file":"([\w.]+)"/
const SHELF_LIFE_MS = 365 * 24 * 3_600_000

/** The ids of the portraits that these records' lines use. A picture uses its preview. */
export function portraitsUsedBy(lines: Iterable<string>): Set<string> {
  const ids = new Set<string>()
  for (const line of lines) {
    for (const [, id = ''] of line.matchAll(REFERENCE)) ids.add(JSON.parse(id) as string)
    const file = PICTURE_FILE.exec(line)?.[1]
    if (file) ids.add(previewIdOf(file))
  }
  return ids
}

/** Portraits that nothing uses leave the file, but wait on this machine, whose undo history may want them back. */
export class PortraitShelf {
  private readonly folder: string

  constructor(campaignFolder: string) {
    this.folder = join(campaignFolder, 'portraits')
  }

  /** Gives the ids of those shelved, which the campaign can now do without. */
  async shelveUnused(lines: RecordLines): Promise<string[]> {
    const others = [...lines.byId.values()].filter((entry) => entry.kind !== 'portrait')
    // A damaged record will want its portrait once it has been mended.
    const used = portraitsUsedBy([...others.map(lineIn), ...lines.setAside.map(({ line }) => line)])
    const unused = lines.ofKind('portrait').filter(({ id }) => !used.has(id))
    if (unused.length === 0) return []
    await mkdir(this.folder, { recursive: true })
    for (const name of await readdir(this.folder)) {
      const path = join(this.folder, name)
      if (Date.now() - (await stat(path)).mtimeMs > SHELF_LIFE_MS) await rm(path)
    }
    for (const { id, utf8 } of unused) await writeAtomically(this.pathOf(id), utf8)
    return unused.map(({ id }) => id)
  }

  /** The lines of shelved portraits that `put` uses again. Read at once, to be part of the same change. */
  wantedBy(put: string[], lines: RecordLines): string[] {
    const missing = [...portraitsUsedBy(put)].filter((id) => !lines.byId.has(id))
    return missing.flatMap((id) => {
      try {
        return lineOf(portraitSchema.parse(JSON.parse(readFileSync(this.pathOf(id), 'utf8'))))
      } catch {
        return []
      }
    })
  }

  private pathOf(id: string): string {
    return join(this.folder, `${hashOf(id).slice(0, 32)}.json`)
  }
}
