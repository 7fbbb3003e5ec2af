/** A name from a file, with nothing that a terminal would obey. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ')

/** Rows as lines of aligned text. Figures go to the right. */
export function inColumns(rows: string[][], align: 'left' | 'right' = 'right'): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column))
  const pad = (cell: string, column: number): string =>
    column === 0 || align === 'left' ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0)
  return rows.map((row) => `  ${row.map(printable).map(pad).join('   ')}`.trimEnd())
}
