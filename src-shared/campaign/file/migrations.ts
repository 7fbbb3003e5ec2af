/** Takes one record, freshly parsed and so free to change, to the next version: as no, one or several records. */
export type Migration = (record: Record<string, unknown>) => Record<string, unknown>[]

/** The first takes version 1 to 2, and so on. Add to the end; never edit one that has shipped. */
export const MIGRATIONS: readonly Migration[] = []

export const versionAfter = (migrations: readonly Migration[]): number => migrations.length + 1

export const FORMAT_VERSION = versionAfter(MIGRATIONS)

export function migrate(record: object, from: number, migrations: readonly Migration[]): object[] {
  return migrations
    .slice(from - 1)
    .reduce((records, step) => records.flatMap(step), [record as Record<string, unknown>])
}
