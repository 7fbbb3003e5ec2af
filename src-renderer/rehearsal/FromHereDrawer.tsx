import './forecast.css'
import type { Fight } from '@shared/encounter/fight'
import { isDecided } from '@shared/encounter/roster'
import { fromHere, rangeText } from '@shared/rehearsal/forecast'
import { cannotRehearse } from '@shared/rehearsal/rehearsal'
import { FATE_NAMES } from '@shared/rehearsal/report'
import { useDeferredValue, useMemo, type ReactNode } from 'react'
import { useFight } from '../fights/use-fight'
import { useRecord } from '../state/campaign'
import type { Panel } from '../state/panels'
import { Drawer } from '../ui/Drawer'
import { Chances } from './Chances'
import { useForecast, type Forecast } from './use-forecast'

const FATES = ['knockedOut', 'killed'] as const

function restOf(fight: Fight | null): Fight | string {
  if (!fight || fight.over) return 'This fight is not under way.'
  const obstacle = cannotRehearse(fight)
  if (!obstacle) return fromHere(fight)
  return isDecided(fight) ? 'The fight is decided.' : obstacle
}

function HeroFates({ reports }: Pick<Forecast, 'reports'>): ReactNode {
  const fighters = reports[0]?.report.fighters ?? []
  return (
    <table className="table">
      <thead>
        <tr>
          <th scope="col">By the end</th>
          {FATES.map((fate) => (
            <th key={fate} scope="col">
              {FATE_NAMES[fate]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fighters.map(
          ({ id, name, hero }, at) =>
            hero && (
              <tr key={id}>
                <th scope="row">{name}</th>
                {FATES.map((fate) => (
                  <td key={fate}>
                    {rangeText(reports.map(({ report }) => (report.fighters[at]?.[fate] ?? 0) / report.runs))}
                  </td>
                ))}
              </tr>
            ),
        )}
      </tbody>
    </table>
  )
}

/** The odds for the rest of a running fight. They follow it for as long as the drawer is open. */
export default function FromHereDrawer({ encounterId, onClose }: Panel<'from-here'>): ReactNode {
  const running = useDeferredValue(useFight(useRecord('encounter', encounterId)))
  const fight = useMemo(() => restOf(running), [running])
  const forecast = useForecast(fight)
  return (
    <Drawer title="From here" onClose={onClose}>
      {typeof fight === 'string' || forecast.obstacle ? (
        <p className="soft">{forecast.obstacle}</p>
      ) : (
        <section className="stack" aria-label="Forecast" aria-busy={forecast.running}>
          <Chances fight={fight} forecast={forecast} />
          <HeroFates reports={forecast.reports} />
          <p className="soft small-print">
            The rest of the fight, played many times with plain and with shrewd tactics. The players do not
            see this, and the fight’s own dice are left alone.
          </p>
        </section>
      )}
    </Drawer>
  )
}
