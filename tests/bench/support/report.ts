export interface Row {
  work: string
  /** How many characters the campaign has. */
  size?: number
  samples: number[]
  unit?: 'ms' | 'MB'
  ratio?: string
  target?: string
  met?: boolean
  note?: string
}

/** The size at which the targets are set. */
export const USUAL = 2000

export function percentile(samples: number[], share: number): number {
  return [...samples].sort((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN
}

export const median = (samples: number[]) => percentile(samples, 0.5)

export const figure = (value: number) =>
  value.toLocaleString('en', { maximumFractionDigits: Math.abs(value) < 100 ? 1 : 0 })

/** The only way to a verdict: a ratio of medians from one run. With no limit the ratio is only shown. */
export function against(base: Row, name: string, row: Row, limit?: number): Row {
  const ratio = median(row.samples) / median(base.samples)
  const verdict = limit === undefined ? {} : { target: `${limit}×`, met: ratio <= limit }
  return { ...row, ratio: `${ratio.toFixed(2)}× ${name}`, ...verdict }
}

/** One work at every size: `judge` is for the usual size, and `growth` limits the larger ones by it. */
export function bySize(rows: Row[], judge: (row: Row) => Row, growth: (size: number) => number): Row[] {
  const usual = rows.find(({ size }) => size === USUAL)
  return rows.map((row) => {
    if (row === usual) return judge(row)
    if (!usual || !row.size) return row
    return against(usual, figure(USUAL), row, row.size > USUAL ? growth(row.size) : undefined)
  })
}

export const withTheData = (size: number) => size / USUAL

export function tableOf(rows: Row[]): string {
  const heads = ['Work', 'Characters', 'Median', '95th', 'Ratio', 'Target', 'Result', 'Notes']
  const cells = rows.map(({ work, size, samples, unit = 'ms', ratio, target, met, note }) => [
    work,
    size && figure(size),
    samples.length > 0 ? `${figure(median(samples))} ${unit}` : '',
    samples.length > 1 ? `${figure(percentile(samples, 0.95))} ${unit}` : '',
    ratio,
    target,
    met === undefined ? '' : met ? 'met' : '**missed**',
    note,
  ])
  return [heads, heads.map(() => '---'), ...cells].map((line) => `| ${line.join(' | ')} |`).join('\n')
}
