import { campsOf } from '@shared/encounter/alliances'
import type { Fight } from '@shared/encounter/fight'
import { withAnd } from '@shared/numbers'
import { DRAW_REASONS, type DrawReason } from '@shared/rehearsal/play'
import type { Report } from '@shared/rehearsal/report'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Share } from './Share'

export function Outcomes({ fight, report }: { fight: Fight; report: Report }): ReactNode {
  const { runs, wins, drawReasons, fighters } = report
  const sides = campsOf(fight.sides).flatMap((camp) => {
    const members = fighters.filter(({ sideId }) => camp.some(({ id }) => id === sideId))
    const tone = members.some(({ hero }) => hero) ? 'good' : 'danger'
    const count = wins[fight.sides.findIndex((side) => camp.includes(side))] ?? 0
    return members.length > 0 ? { label: withAnd(camp.map(displayName)), count, tone } : []
  })
  const hasBystanders = [...fight.crowds, ...fight.structures].some(({ people }) => people > 0)
  const draws = Object.entries(drawReasons).flatMap(([reason, count]) =>
    count > 0 ? { label: `A draw: ${DRAW_REASONS[reason as DrawReason]}`, count, tone: 'plain' } : [],
  )
  return (
    <section className="card stack" aria-label="Who wins">
      <h3 className="eyebrow">Who wins</h3>
      <dl className="rehearsal-outcomes">
        {[...sides, ...draws].map(({ label, count, tone }, index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>
              <Share count={count} runs={runs} tone={tone} />
            </dd>
          </div>
        ))}
      </dl>
      {hasBystanders && (
        <p className="soft">
          Casualties among bystanders: {report.meanCasualties.toFixed(1)} a fight, on average.
        </p>
      )}
    </section>
  )
}
