import type { LooseRecord } from '../loose-record'

export function migrateSecrecy(records: LooseRecord[]): LooseRecord[] {
  return records.map((record) =>
    record.kind === 'character' ? { ...record, secret: false, alias: '' } : record,
  )
}
