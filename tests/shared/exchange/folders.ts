import { createHash } from 'node:crypto'
import { RecordSet } from '@shared/campaign/record-set'
import type { CampaignReader } from '@shared/campaign/records'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { importRecords, type Choice } from '@shared/exchange/adopt/import-records'
import { pageArrivalsOf } from '@shared/exchange/adopt/pages'
import type { Entry } from '@shared/exchange/entries'
import { writeFolder } from '@shared/exchange/markdown/write-folder'
import { arrivalsOf, type OnDuplicate } from '@shared/exchange/merge'
import { readHanded } from '@shared/exchange/read-handed'
import type { Imported } from '@shared/exchange/read-import'

export type Files = Record<string, string | Uint8Array>

/** A drawing, which differs for each number. */
export const drawing = (mark: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${mark}" height="9"/>`

export const entriesOf = (files: Files, top = 'vault/'): Entry[] =>
  Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content)
    return { path: top + path, size: bytes.length, read: (most) => Promise.resolve(bytes.subarray(0, most)) }
  })

export const handOver = (entries: Entry[]) =>
  readHanded(entries, {
    armoury: STANDARD_ARMOURY,
    sha256: (bytes) => Promise.resolve(createHash('sha256').update(bytes).digest('hex')),
  })

export async function readFiles(files: Files, top?: string): Promise<Imported> {
  const { reading } = (await handOver(entriesOf(files, top)))[0]!
  if ('problem' in reading) throw new Error(reading.problem)
  return reading.value
}

export const campaignOf = async (files: Files) => new RecordSet((await readFiles(files)).campaign!)

/** A picture's content is the name of its stored file. */
export const filesOf = (campaign: CampaignReader): Files =>
  Object.fromEntries(
    writeFolder(campaign).map((file) => [
      file.path,
      'text' in file ? file.text : 'base64' in file ? Buffer.from(file.base64, 'base64') : file.picture,
    ]),
  )

let lastId = 0

/** Imports those with these names, or else everything, in place of any twins. Answers what was put. */
export function adopt(campaign: RecordSet, imported: Imported, names?: string[]) {
  const rows = [...arrivalsOf([imported], campaign.all('character')), ...pageArrivalsOf([imported], campaign)]
  const choices = rows.map((row): Choice => {
    const isSkipped =
      'page' in row
        ? row.isHere || names?.includes(row.page.name) === false
        : names?.includes(row.character.name) === false
    const choice: OnDuplicate = row.twin ? 'replace' : 'keep-both'
    return [row, isSkipped ? 'skip' : choice]
  })
  const put = importRecords(choices, campaign, () => `new-${++lastId}`)
  campaign.apply({ put, remove: [] })
  return put
}
