import type { Armoury } from '../campaign/armoury'
import { portraitIdsOf, type Character } from '../campaign/character'
import { writeCampaign } from '../campaign/file/format'
import type { CampaignRecord, Portrait } from '../campaign/records'
import type { Format } from './formats'
import { writeJson } from './json'
import { writeDelimited } from './table/delimited'
import { rowsOf } from './table/write-table'
import { writeText } from './text/write-text'

export interface Parcel {
  characters: readonly Character[]
  portraits: readonly Portrait[]
  /** What else goes into a campaign: its settings at least. */
  others: readonly CampaignRecord[]
}

const armouryIn = (records: readonly CampaignRecord[]): Armoury | undefined =>
  records.find((record) => record.kind === 'armoury')

export function writeExport(
  { characters, portraits, others }: Parcel,
  format: Exclude<Format, 'xlsx'>,
): string {
  const shown = new Set(characters.flatMap(portraitIdsOf))
  switch (format) {
    case 'text':
      return writeText(characters, armouryIn(others))
    case 'csv':
      return writeDelimited(rowsOf(characters, armouryIn(others)), ',')
    case 'tsv':
      return writeDelimited(rowsOf(characters, armouryIn(others)), '\t')

    case 'json':
      return writeJson(
        characters,
        portraits.filter(({ id }) => shown.has(id)),
      )
    case 'campaign':
      return writeCampaign([...others, ...characters, ...portraits])
  }
}

/** Bytes for a workbook, text for all the rest. */
export async function writeExportFile(parcel: Parcel, format: Format): Promise<string | Uint8Array> {
  if (format !== 'xlsx') return writeExport(parcel, format)
  const { writeWorkbook } = await import('./xlsx/write-xlsx')
  return writeWorkbook(rowsOf(parcel.characters, armouryIn(parcel.others)))
}
