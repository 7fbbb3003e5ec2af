import { chanceText, deathChance, rangeText, winChance } from '@shared/rehearsal/forecast'
import type { Report } from '@shared/rehearsal/report'
import { percent } from '@shared/rules/chances'
import type { ReactNode } from 'react'
import type { Column } from './use-balance'

const SERIES = [
  { name: 'Win', tone: 'good', of: winChance },
  { name: 'Death', tone: 'danger', of: deathChance },
]
const GRID = [0, 0.25, 0.5, 0.75, 1]

/** The drawing is one unit high, and one wide for each column. */
const spot = (column: number, chance: number): string => `${column + 0.5},${1 - chance}`

function Series({
  columns,
  tone,
  of,
}: {
  columns: Column[]
  tone: string
  of: (report: Report) => number
}): ReactNode {
  const edge = (pick: typeof Math.min): string[] =>
    columns.flatMap(({ range }, at) => (range.length > 0 ? spot(at, pick(...range.map(of))) : []))
  const spots = columns.flatMap(({ report }, at) => (report ? spot(at, of(report)) : []))
  return (
    <g className={`${tone}-tone`}>
      <polygon points={[...edge(Math.min), ...edge(Math.max).reverse()].join(' ')} />
      <polyline points={spots.join(' ')} />
      <path d={spots.map((each) => `M${each}h0`).join('')} />
    </g>
  )
}

interface ChartProps {
  columns: Column[]
  /** The value that the encounter has now. */
  present: number
  danger: number
  axis: string
  /** Under a column's value. */
  captionOf?: (value: number) => string
  nameOf: (value: number) => string
  onPick: (value: number) => void
}

/** Both chances against a dial's values. Each column is a button that applies its value. */
export function BalanceChart({
  columns,
  present,
  danger,
  axis,
  captionOf,
  nameOf,
  onPick,
}: ChartProps): ReactNode {
  const across = (chance: number): string => `M0,${1 - chance}H${columns.length}`
  return (
    <div className="balance-chart">
      <div className="balance-column soft" aria-hidden>
        <span className="balance-scale">
          {GRID.toReversed().map((chance) => (
            <span key={chance}>{percent(chance)}</span>
          ))}
        </span>
        <span className="balance-value">{axis}</span>
        {SERIES.map(({ name, tone }) => (
          <b key={name} className={`balance-figure ${tone}-tone`}>
            {name}
          </b>
        ))}
      </div>
      <div className="balance-columns" role="group" aria-label="Chances">
        {columns.map(({ value, report, range }) => {
          const ranges = SERIES.map(({ name, of }) => `${name} ${rangeText(range.map(of))}`)
          return (
            <button
              key={value}
              type="button"
              className="balance-column"
              aria-pressed={value === present}
              title={range.length > 0 ? `${ranges.join(', ')}, from plain to shrewd` : undefined}
              onClick={() => onPick(value)}
            >
              <span>
                <span className="unseen">{nameOf(value)}</span>
              </span>
              <span className="balance-value" aria-hidden>
                <b>{value}</b>
                {captionOf && <span className="clip">{captionOf(value)}</span>}
              </span>
              {SERIES.map(({ name, tone, of }) => (
                <span key={name} className={`balance-figure ${tone}-tone`}>
                  <span className="unseen">{name}</span> {report ? chanceText(of(report)) : '…'}
                </span>
              ))}
            </button>
          )
        })}
        <svg viewBox={`0 0 ${columns.length} 1`} preserveAspectRatio="none" aria-hidden>
          <path className="balance-grid" d={GRID.map(across).join('')} />
          <path className="balance-danger" d={across(danger)} />
          {SERIES.map(({ name, tone, of }) => (
            <Series key={name} columns={columns} tone={tone} of={of} />
          ))}
        </svg>
      </div>
    </div>
  )
}
