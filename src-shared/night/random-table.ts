import type { Generator } from '../rules/dice'
import { formulaName, parseFormula, rollFormula, type Formula } from '../tray/formula'

export interface RandomTable {
  formula: Formula
  /** The headings of its other columns. */
  title: string
  rows: { least: number; most: number; text: string }[]
}

/** A link's own bar does not end a cell. */
const CELL = /(?:\[\[[^[\]\n]*\]\]|\\.|[^|])+/g
const RANGE = /^(\d+)(?:\s*(?:[-–—−]|to)\s*(\d+)|(\+))?$/
const DICE = /\d*d(?:\d+|%)(?:\s*[-+−]\s*\d+)?/i

const cellsOf = (row: string): string[] => (row.trim().match(CELL) ?? []).map((cell) => cell.trim())
const joined = (cells: string[]): string => cells.filter(Boolean).join(' · ').replaceAll('\\|', '|')
/** On percentile dice, 00 is 100. */
const faceOf = (digits: string): number => (digits === '00' ? 100 : Number(digits))

function rowOf(line: string): RandomTable['rows'][number] | null {
  const [first = '', ...others] = cellsOf(line)
  const [, least, most, orMore] = RANGE.exec(first.replace(/[*_`]/g, '')) ?? []
  if (least === undefined) return null
  return { least: faceOf(least), most: orMore ? Infinity : faceOf(most ?? least), text: joined(others) }
}

/** With no dice in the heading, the rows must cover a roll of real dice with no gap, as a list of years would not. */
function impliedDice(rows: RandomTable['rows']): string {
  if (rows.some(({ least }, place) => place > 0 && least !== (rows[place - 1]?.most ?? 0) + 1)) return ''
  const count = rows[0]?.least ?? 0
  const sides = (rows.at(-1)?.most ?? 0) / count
  return [2, 3, 4, 6, 8, 10, 12, 20, 100].includes(sides) ? `${count}d${sides}` : ''
}

/** A Markdown table whose first column is a die's range. Null for any other. */
export function randomTableOf(source: string): RandomTable | null {
  const [head = '', , ...lines] = source.trim().split('\n')
  const rows = lines.flatMap((line) => rowOf(line) ?? [])
  if (rows.length < 2 || rows.length < lines.length) return null
  const [heading = '', ...titles] = cellsOf(head)
  const formula = parseFormula(DICE.exec(heading)?.[0] ?? impliedDice(rows))
  return 'problem' in formula ? null : { formula, title: joined(titles), rows }
}

/** `Rumour (d6: 4): The bells are in the foundry.` */
export function rollOnTable({ formula, title, rows }: RandomTable, generator: Generator): string {
  const { total } = rollFormula(formula, generator)
  const row = rows.find(({ least, most }) => least <= total && total <= most)
  return `${title || 'Table'} (${formulaName(formula)}: ${total}): ${row?.text ?? 'no row has this number.'}`
}
