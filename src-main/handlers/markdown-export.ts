import { settingsOf } from '@shared/campaign/lookups'
import type { CampaignReader } from '@shared/campaign/records'
import { leftOutOfFolder, writeFolder, type FolderFile } from '@shared/exchange/markdown/write-folder'
import { safeStem } from '@shared/file-name'
import type { Output } from '@shared/ipc/contract'
import { knownCampaign } from '@shared/player/known-campaign'
import type { Desk } from '../campaigns/desk-contract'
import { writeNewFolder, type NamedFiles } from '../files/write-folder'
import { zipOf } from '../pictures/zip'
import type { Host } from './desktop-host'

type Edition = 'gm' | 'player'

const FILES_A_REPORT = 25

export interface MarkdownExport {
  name: string
  /** Pictures are read one at a time, as they are taken. */
  files: (within?: string, progress?: (done: number, of: number) => void) => NamedFiles
  leftOut: string[]
  /** The pictures whose originals cannot be found. */
  missing: string[]
}

export async function markdownExport(
  whole: CampaignReader,
  edition: Edition,
  readPicture: (file: string) => Promise<Uint8Array | null>,
): Promise<MarkdownExport> {
  const campaign = edition === 'player' ? knownCampaign(whole) : whole
  const files = writeFolder(campaign)
  async function bytesOf(file: FolderFile): Promise<Uint8Array | null> {
    if ('picture' in file) return readPicture(file.picture)
    return 'text' in file ? Buffer.from(file.text) : Buffer.from(file.base64, 'base64')
  }
  const missing: string[] = []
  for (const file of files) if ('picture' in file && !(await bytesOf(file))) missing.push(file.path)
  return {
    name: safeStem(settingsOf(campaign).name + (edition === 'player' ? ' for players' : '')),
    leftOut: leftOutOfFolder(campaign),
    missing,
    async *files(within = '', progress) {
      for (const [done, file] of files.entries()) {
        if (done % FILES_A_REPORT === 0) progress?.(done, files.length)
        const bytes = await bytesOf(file)
        if (bytes) yield [within + file.path, bytes]
      }
    },
  }
}

/** Into a folder that the GM picks; in a browser, which cannot be handed a folder, as a zip of one. */
export async function exportMarkdown(
  desk: Desk,
  host: Host,
  edition: Edition,
): Promise<Output<'markdown:export'>> {
  const campaign = desk.campaign()
  if (!campaign) throw new Error('No campaign is open.')
  const { name, files, missing } = await markdownExport(campaign, edition, (file) => desk.pictures.read(file))
  if (!host.pickFolder) {
    host.download?.(`${name}.zip`, zipOf(files(`${name}/`)))
    return { name: `${name}.zip`, missing }
  }
  const folder = await host.pickFolder(name)
  if (folder === null) return null
  await writeNewFolder(
    folder,
    files('', (done, of) => host.tell('markdown:progress', { done, of })),
  )
  return { name: folder, missing }
}
