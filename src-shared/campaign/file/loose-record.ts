/** A record of some version of the format, which today's types do not describe. */
export interface LooseRecord {
  kind: string
  id: string
  [field: string]: unknown
}

/**
 * Takes a whole campaign to the next version, and may change the records that it is given. Each fits the schema of
 * its version, but any may be missing, the settings too. The same records must always give the same result, ids included.
 */
export type Migration = (records: LooseRecord[]) => LooseRecord[]

/** The records of one kind, not copies. `Fields` declares those of their version's fields that the caller uses. */
export const ofKind = <Fields = unknown>(records: LooseRecord[], kind: string): (LooseRecord & Fields)[] =>
  records.filter((record) => record.kind === kind) as (LooseRecord & Fields)[]
