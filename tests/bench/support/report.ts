export interface Row {
  work: string
  samples: number[]
  unit?: 'ms' | 'MB'
  ratio?: Ratio
  /** The same work at ten times the size, and its ratio to this. */
  tenfold?: { samples: number[]; ratio: Ratio }
  note?: string
  /** Why it has no figure. */
  fault?: string
}

interface Ratio {
  value: number
  to: string
  limit?: number
}

/** At the usual size, as multiples of the blank window's keystroke. */
export const [KEY, OPENING] = [8, 12]
/** How much more a key, and a bulk job, may cost at ten times the size. */
export const [KEY_GROWTH, BULK_GROWTH] = [2, 10]

export function median(samples: number[]): number {
  const sorted = samples.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2
}

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 })

/** The only way to a verdict: a ratio of medians from one run. With no limit the ratio is only shown. */
export function against(base: Pick<Row, 'samples'>, name: string, row: Row, limit?: number): Row {
  return { ...row, ratio: { value: median(row.samples) / median(base.samples), to: name, limit } }
}

export function withTenfold(row: Row, samples: number[], limit?: number): Row {
  return { ...row, tenfold: { samples, ratio: against(row, '', { ...row, samples }, limit).ratio! } }
}

export const failed = (work: string, { message }: Error): Row => ({ work, samples: [], fault: message })

const isOver = (ratio?: Ratio) => ratio?.limit !== undefined && !(ratio.value <= ratio.limit)

export const isMissed = ({ fault, ratio, tenfold }: Row) =>
  fault !== undefined || isOver(ratio) || isOver(tenfold?.ratio)

function verdictOf(ratio: Ratio): string {
  const words = `${ratio.value.toFixed(2)}× ${ratio.to}`.trim()
  if (ratio.limit === undefined) return words
  return isOver(ratio) ? `**${words} (over ${ratio.limit}×)**` : `${words} (≤ ${ratio.limit}×)`
}

export const TABLE_HEAD =
  '| Work | Median | Ratio | At ten times the size | Notes |\n| --- | --- | --- | --- | --- |'

export const headingOf = (title: string) => `| **${title}** | | | | |`

export function lineOf({ work, samples, unit = 'ms', ratio, tenfold, note, fault }: Row): string {
  const amount = (values: number[]) => `${figure(median(values))} ${unit}`
  const cells = [
    work,
    samples.length > 0 ? amount(samples) : '',
    ratio && verdictOf(ratio),
    tenfold && `${amount(tenfold.samples)}, ${verdictOf(tenfold.ratio)}`,
    fault === undefined ? note : `**Did not finish:** ${fault.replace(/\s+/g, ' ')}`,
  ]
  return `| ${cells.map((cell = '') => cell.replaceAll('|', '\\|')).join(' | ')} |`
}
