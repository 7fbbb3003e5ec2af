import { MOST_ROUNDS } from '@shared/rehearsal/play'
import type { Job } from '@shared/rehearsal/progress'
import type { Report } from '@shared/rehearsal/report'
import { TACTICS_TEXT } from '@shared/rehearsal/tactics-text'
import { useState, type ReactNode } from 'react'
import { Segments } from '../ui/fields'
import { Fates } from './Fates'
import { Lengths } from './Lengths'
import { Outcomes } from './Outcomes'
import { Replay } from './Replay'

const VIEWS = [
  ['odds', 'The odds'],
  ['typical', 'A typical run'],
  ['worst', 'The worst run'],
  ['tactics', 'Tactics'],
] as const

function Tactics({ tactics }: Pick<Job, 'tactics'>): ReactNode {
  return (
    <div className="stack rehearsal-tactics">
      <p>
        Each run is played by the same rules as your fights, house rules included, and everyone starts with
        the wounds and energy that their sheet has now.
      </p>
      <ul className="stack">
        {TACTICS_TEXT[tactics].map((tactic) => (
          <li key={tactic}>{tactic}</li>
        ))}
      </ul>
      <p>
        A fight is a draw after {MOST_ROUNDS} rounds, or at once when nobody can be harmed. Each ± is a margin
        of error in percentage points, at 95% confidence.
      </p>
    </div>
  )
}

export function Results({
  job: { fight, tactics },
  report,
  running,
}: {
  job: Job
  report: Report
  running: boolean
}): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number][0]>('odds')
  const replaying = view === 'typical' || view === 'worst'
  return (
    <>
      <Segments label="Show" value={view} options={VIEWS} onChange={setView} />
      {view === 'odds' && (
        <div className="rehearsal-charts">
          <Outcomes fight={fight} report={report} />
          <Lengths report={report} />
          <Fates fight={fight} report={report} />
        </div>
      )}
      {replaying && running && (
        <p className="soft">The run is picked when the rehearsal ends, or when you stop it.</p>
      )}
      {replaying && !running && <Replay key={view} fight={fight} tactics={tactics} dice={report[view]} />}
      {view === 'tactics' && <Tactics tactics={tactics} />}
    </>
  )
}
