export const FORMATS = {
  text: { name: 'Stat blocks', extension: 'txt' },
  csv: { name: 'CSV', extension: 'csv' },
  tsv: { name: 'TSV', extension: 'tsv' },
  xlsx: { name: 'Excel workbook', extension: 'xlsx' },
  json: { name: 'JSON', extension: 'json' },
  campaign: { name: 'Campaign', extension: 'tarafore' },
} as const

export type Format = keyof typeof FORMATS
export const FORMAT_IDS = Object.keys(FORMATS) as Format[]

/** Whether a format carries ids, portraits and wounds. */
export const carriesEverything = (format: Format | 'markdown'): boolean =>
  format === 'json' || format === 'campaign'
