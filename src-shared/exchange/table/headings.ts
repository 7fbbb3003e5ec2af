import { isTraitField, meaningOf, type Meaning } from '../fields/labels'
import { transpose, unguard, type Cell, type Row } from './grid'

/** How far down the heading row may be, under titles and remarks. */
export const MOST_ROWS_ABOVE = 30

export const headingText = (cell: string): string =>
  unguard(cell)
    .slice(0, 1000)
    .normalize('NFKC')
    .replace(/\*\*|[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()

/** Also `Weapon 2`, `Notes (secret)` and `Prowess (1–25)`, but `Prowess (Swords)` is a specialty. */
export function meaningOfHeading(cell: string): Meaning | undefined {
  const heading = headingText(cell)
  const [, base = '', aside = ''] = /^([^([]{1,40})[([](.{0,40})[)\]]$/.exec(heading) ?? []
  const qualified = meaningOf(base)
  if (
    qualified &&
    (!isTraitField(qualified) || meaningOf(aside) === qualified || /\d|^(?:score|base)$/i.test(aside))
  ) {
    return meaningOf(heading) ?? qualified
  }
  const numbered = meaningOf(heading.replace(/ ?\d$/, ''))
  return (
    meaningOf(heading) ?? (typeof numbered === 'object' && numbered.holds === 'list' ? numbered : undefined)
  )
}

/** How many different known headings a row has; 0 without Name. */
export function headingCount({ cells }: Row): number {
  const meanings = new Set(cells.slice(0, 1000).flatMap(({ text }) => meaningOfHeading(text) ?? []))
  return meanings.has('name') ? meanings.size : 0
}

/** `Name` wins over `Character` where a table has both. */
export function nameCellOf({ cells }: Row): Cell | undefined {
  const names = cells.filter(({ text }) => meaningOfHeading(text) === 'name')
  return names.find(({ text }) => /name/i.test(text)) ?? names[0]
}

export interface Heading {
  /** Its index among the rows. */
  index: number
  known: number
  /** The headings run down the first column, and each character has a column. */
  sideways: boolean
}

/** The likeliest heading row among the first rows of a table. */
export function findHeading(rows: Row[]): Heading | null {
  const top = rows.slice(0, MOST_ROWS_ABOVE)
  const counts = top.map(headingCount)
  // The first full heading row wins; `Name: Chapter 2` above it does not.
  const full = counts.findIndex((count) => count > 2)
  const index = full >= 0 ? full : counts.indexOf(Math.max(1, ...counts))
  if (index < 0) return null
  const known = counts[index] ?? 0
  const [side] = transpose(top.slice(index).map((row) => ({ ...row, cells: row.cells.slice(0, 1) })))
  const down = side ? headingCount(side) : 0
  return known === 1 && down > 2 ? { index, known: down, sideways: true } : { index, known, sideways: false }
}

/** Headings for traits, but none for the name. */
export const lacksName = (rows: Row[]): boolean =>
  rows
    .slice(0, 3)
    .some(
      ({ cells }) =>
        cells.slice(0, 1000).filter(({ text }) => isTraitField(meaningOfHeading(text))).length > 1,
    )
