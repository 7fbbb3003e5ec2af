import type { Fight } from '@shared/encounter/fight'
import { DRAW_REASONS, type DrawReason } from '@shared/rehearsal/play'
import type { Report } from '@shared/rehearsal/report'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { Share } from './Share'

export function Outcomes({ fight, report }: { fight: Fight; report: Report }): ReactNode {
  const { runs, wins, drawReasons, fighters } = report
  const sides = fight.sides.flatMap((side, index) => {
    const members = fighters.filter(({ sideId }) => sideId === side.id)
    const tone = members.some(({ hero }) => hero) ? 'good' : 'danger'
    return members.length > 0 ? { label: displayName(side), count: wins[index] ?? 0, tone } : []
  })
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
    </section>
  )
}
