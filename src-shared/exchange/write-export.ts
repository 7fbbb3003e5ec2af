import type { Character } from '../campaign/character'
import { writeCampaign } from '../campaign/file/format'
import type { CampaignRecord, Portrait } from '../campaign/records'
import type { Format } from './formats'
import { writeJson } from './json'
import { writeDelimited } from './table/delimited'
import { rowsOf } from './table/write-table'
import { writeText } from './text/write-text'
import { writeWorkbook } from './xlsx/write-xlsx'

export interface Parcel {
  characters: readonly Character[]
  portraits: readonly Portrait[]
  /** What else goes into a campaign: its settings at least. */
  others: readonly CampaignRecord[]
}

/** Bytes for a workbook, text for all the rest. */
export function writeExport({ characters, portraits, others }: Parcel, format: Format): string | Uint8Array {
  const shown = new Set(characters.map(({ portraitId }) => portraitId))
  switch (format) {
    case 'text':
      return writeText(characters)
    case 'csv':
      return writeDelimited(rowsOf(characters), ',')
    case 'tsv':
      return writeDelimited(rowsOf(characters), '\t')
    case 'xlsx':
      return writeWorkbook(rowsOf(characters))
    case 'json':
      return writeJson(
        characters,
        portraits.filter(({ id }) => shown.has(id)),
      )
    case 'campaign':
      return writeCampaign([...others, ...characters, ...portraits])
  }
}
