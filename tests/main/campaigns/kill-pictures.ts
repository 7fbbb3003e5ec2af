import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pictureRecord } from '@shared/pictures/names'
import type { Desk } from '../../../src-main/campaigns/desk-contract'

/** Pictures come round again, so that a soak does not fill the disk. */
const DIFFERENT = 400

/** A GIF's header, and enough after it that writing takes a while. */
const nthPicture = (n: number) =>
  Buffer.concat([Buffer.from('GIF89a\x03\x00\x02\x00'), Buffer.alloc(300_000, `${n % DIFFERENT} `)])

/** Stores pictures for as long as `isWanted`, and says when each is saved. */
export async function storePictures(desk: Desk, isWanted: () => boolean, saved: (id: string) => void) {
  for (let n = desk.campaign()!.all('picture').length; isWanted(); n++) {
    const id = `picture ${n % DIFFERENT}`
    const picture = pictureRecord(id, `${id}.gif`, await desk.pictures.store('a.gif', nthPicture(n)), [])
    if (await desk.handlers['campaign:change']({ put: [picture], remove: [] })) saved(id)
  }
}

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : [])

export const halfWritten = (folders: string[]) =>
  folders.flatMap(namesIn).filter((name) => name.endsWith('.tmp'))

/** The files that have a picture's name and not its bytes. */
export const tornIn = (folder: string) =>
  namesIn(folder)
    .filter((name) => name.endsWith('.gif'))
    .filter(
      (name) =>
        !name.startsWith(
          createHash('sha256')
            .update(readFileSync(join(folder, name)))
            .digest('hex'),
        ),
    )
