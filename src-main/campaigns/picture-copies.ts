import { parse } from 'node:path'
import { lineOf } from '@shared/campaign/file/format'
import { megabytes } from '@shared/numbers'
import { newPictureFolder, pictureFolderPath } from '../pictures/picture-files'
import type { OpenCampaign } from './open-campaign'
import type { RecordLines } from './record-lines'

/** A plain zip counts its bytes in 32 bits. The rest is left for its directory. */
const ZIP_BYTES = 4000 * 2 ** 20

export type PictureFiles = AsyncIterable<[file: string, bytes: Buffer]>

export const folderOf = (campaign: OpenCampaign): string =>
  pictureFolderPath(campaign.home.path, campaign.lines)

/** The campaign as it should be written at another path: with an id and a folder of pictures that are not this one's. */
export function withOwnFolder(campaign: OpenCampaign, path: string): RecordLines {
  const copy = campaign.lines.copy()
  if (!copy.byId.has('picture-folder')) return copy
  copy.apply({ put: [lineOf(newPictureFolder(path))], remove: [] })
  // As where the file was renamed, and the copy takes its old name.
  if (pictureFolderPath(path, copy) === folderOf(campaign))
    copy.apply({ put: [lineOf(newPictureFolder(path, ' (no. 2)'))], remove: [] })
  return copy
}

/** A zip that holds a campaign's file, named as `path` is, beside its folder of pictures. */
export async function zipOfCopy(
  path: string,
  copy: RecordLines,
  text: Iterable<string>,
  pictures: PictureFiles,
): Promise<AsyncIterable<Uint8Array>> {
  const sizes = new Map(copy.all('picture').map(({ file, bytes }) => [file, bytes]))
  if ([...sizes.values()].reduce((sum, bytes) => sum + bytes, copy.bytes) > ZIP_BYTES)
    throw new Error(
      `A zip holds at most ${megabytes(ZIP_BYTES)}. Copy the campaign’s file and its folder of pictures yourself.`,
    )
  const folder = parse(pictureFolderPath(path, copy)).base
  async function* entries(): AsyncGenerator<[string, Uint8Array]> {
    yield [parse(path).base, Buffer.from([...text].join(''))]
    for await (const [file, bytes] of pictures) yield [`${folder}/${file}`, bytes]
  }
  return (await import('../pictures/zip')).zipOf(entries())
}
