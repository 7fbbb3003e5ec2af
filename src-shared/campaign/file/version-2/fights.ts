import type { LooseRecord } from '../loose-record'

export function migrateFights(records: LooseRecord[]): LooseRecord[] {
  return records
}
