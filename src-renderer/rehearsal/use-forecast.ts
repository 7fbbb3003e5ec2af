import type { Fight } from '@shared/encounter/fight'
import { forecastJobs } from '@shared/rehearsal/forecast'
import type { Report } from '@shared/rehearsal/report'
import type { Tactics } from '@shared/rehearsal/tactics'
import { useMemo } from 'react'
import { NO_JOBS, useRehearsals } from './use-rehearsals'
import { SPARE_CORES } from './workers'

export interface Forecast {
  /** Those of the tactics that have figures by now. */
  reports: { tactics: Tactics; report: Report }[]
  running: boolean
  /** Why there is none. */
  obstacle: string | null
}

/** A fight's chances under each of the tactics, rough at once and then sharper. A string says why there is no fight. */
export function useForecast(fight: Fight | string): Forecast {
  const jobs = useMemo(() => (typeof fight === 'string' ? NO_JOBS : forecastJobs(fight)), [fight])
  const { shown, current, running } = useRehearsals(jobs, SPARE_CORES)
  const reports = (shown?.jobs ?? []).flatMap(({ tactics }, at) => {
    const report = shown?.reports[at]
    return report ? { tactics, report } : []
  })
  return { reports, running, obstacle: typeof fight === 'string' ? fight : (current?.failure ?? null) }
}
