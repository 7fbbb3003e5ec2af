import { z } from 'zod'
import type { LooseRecord, Migration } from './loose-record'
import format1 from './version-2/format-1.schema.json'
import { toVersion2 } from './version-2/migrate'

/** The first takes version 1 to 2, and so on. Add to the end; never edit one that has shipped. */
export const MIGRATIONS: readonly Migration[] = [toVersion2]

/** The JSON Schema that each earlier version published, in the same order. */
const PUBLISHED = [format1]
type Published = (typeof PUBLISHED)[number]

export const FORMAT_VERSION = MIGRATIONS.length + 1

export function migrate(records: LooseRecord[], from: number): LooseRecord[] {
  return MIGRATIONS.slice(from - 1).reduce((before, step) => step(before), records)
}

const schemas: z.ZodType[] = []

/** What a record of an earlier version must fit, so that no migration meets a damaged one. */
export function earlierRecordSchema(version: number): z.ZodType<LooseRecord> {
  schemas[version] ??= recordSchemaIn(PUBLISHED[version - 1] as Published)
  return schemas[version] as z.ZodType<LooseRecord>
}

/** A union told apart by `kind` names the field at fault, which the published `oneOf` cannot. */
function recordSchemaIn({ properties, $defs }: Published): z.ZodType {
  const kinds = properties.records.items.oneOf.map(({ $ref }) =>
    z.fromJSONSchema({ $ref, $defs } as unknown as z.core.JSONSchema.JSONSchema),
  )
  return z.discriminatedUnion('kind', kinds as [z.ZodObject])
}
