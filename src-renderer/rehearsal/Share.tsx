import { shareOf } from '@shared/rehearsal/report'
import type { ReactNode } from 'react'

/** A chance with its margin of error, over a bar of that length. */
export function Share({ count, runs, tone }: { count: number; runs: number; tone: string }): ReactNode {
  const { chance, margin } = shareOf(count, runs)
  return (
    <div className={`rehearsal-share ${tone}-tone`}>
      <span>
        <strong>{chance}</strong> <span className="soft small-print">{margin}</span>
      </span>
      <span className="rehearsal-track" aria-hidden>
        <span style={{ width: `${(100 * count) / runs}%` }} />
      </span>
    </div>
  )
}
