import { MOST_ROUNDS } from '@shared/rehearsal/play'
import { roundsWithin, shareOf, type Report } from '@shared/rehearsal/report'
import type { ReactNode } from 'react'

const MOST_BARS = 14
/** A range makes a longer label. */
const MOST_RANGES = 8

interface Bar {
  label: string
  title: string
  count: number
}

/** The last bar takes in the long tail. */
function barsOf(report: Report): Bar[] {
  const { rounds } = report
  const first = rounds[0] ? 0 : 1
  const last = Math.max(first + 3, Math.min(roundsWithin(report, 0.995), 2 * roundsWithin(report, 0.9)))
  const spread = last - first + 1
  const width = spread > MOST_BARS ? Math.ceil(spread / MOST_RANGES) : 1
  const length = Math.ceil(spread / width)
  return Array.from({ length }, (_, index) => {
    const from = first + index * width
    const tail = index === length - 1 && rounds.length > from + width
    const count = rounds.slice(from, tail ? undefined : from + width).reduce((sum, runs) => sum + runs, 0)
    const span = tail
      ? `${from} or more`
      : width > 1
        ? `${from} to ${Math.min(from + width - 1, MOST_ROUNDS)}`
        : `${from}`
    return {
      label: tail ? `${from}+` : span.replace(' to ', '–'),
      title: `Rounds ${span}: ${shareOf(count, report.runs).chance}`,
      count,
    }
  })
}

export function Lengths({ report }: { report: Report }): ReactNode {
  const bars = barsOf(report)
  const mostly = roundsWithin(report, 0.9)
  const tallest = Math.max(...bars.map(({ count }) => count))
  return (
    <section className="card stack tight" aria-label="How long">
      <h3 className="eyebrow">How long</h3>
      <p>
        <strong>{report.meanRounds.toFixed(1)} rounds</strong> on average;{' '}
        {mostly < MOST_ROUNDS
          ? `nine in ten end within ${mostly}`
          : `more than one in ten last the full ${MOST_ROUNDS}`}
        .
      </p>
      <div className="rehearsal-lengths" role="img" aria-label={bars.map(({ title }) => title).join('. ')}>
        {bars.map(({ label, title, count }) => (
          <div key={label} title={title}>
            <span style={{ height: `${(100 * count) / tallest}%` }} />
            {label}
          </div>
        ))}
      </div>
    </section>
  )
}
