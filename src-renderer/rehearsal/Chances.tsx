import type { Fight } from '@shared/encounter/fight'
import { withCommas } from '@shared/numbers'
import { chanceText, deathChance, deathLabel, rangeText, winChance } from '@shared/rehearsal/forecast'
import { widestMargin, type Report } from '@shared/rehearsal/report'
import type { ReactNode } from 'react'
import type { Forecast } from './use-forecast'

function Chance({
  label,
  tone,
  forecast: { reports },
  of,
}: {
  label: string
  tone: string
  forecast: Forecast
  of: (report: Report) => number
}): ReactNode {
  const each = reports.map(({ tactics, report }) => `${tactics} ${chanceText(of(report))}`)
  return (
    <div className={`${tone}-tone`}>
      <dt>{label}</dt>
      <dd>
        <strong>{reports.length > 0 ? rangeText(reports.map(({ report }) => of(report))) : '…'}</strong>{' '}
        <span className="soft small-print">{each.join(' · ')}</span>
      </dd>
    </div>
  )
}

/** The chance to win and that a hero dies, each as the range from plain tactics to shrewd. */
export function Chances({ fight, forecast }: { fight: Fight; forecast: Forecast }): ReactNode {
  const reports = forecast.reports.map(({ report }) => report)
  const runs = reports.reduce((sum, report) => sum + report.runs, 0)
  return (
    <>
      <dl className="forecast-chances">
        <Chance label="Chance to win" tone="good" forecast={forecast} of={winChance} />
        <Chance label={deathLabel(fight)} tone="danger" forecast={forecast} of={deathChance} />
      </dl>
      <span className="soft small-print figures forecast-margin">
        {runs > 0 &&
          `±${Math.ceil(100 * Math.max(...reports.map(widestMargin)))} points, from ${withCommas(runs)} runs`}
      </span>
    </>
  )
}
