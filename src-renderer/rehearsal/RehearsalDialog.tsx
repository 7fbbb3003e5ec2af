import './rehearsal.css'
import { ORDER_NAMES, ORDERS } from '@shared/encounter/fight'
import { withCommas } from '@shared/numbers'
import { fightToRehearse } from '@shared/rehearsal/forecast'
import type { Job } from '@shared/rehearsal/progress'
import { DEFAULT_RUNS, DEFAULT_SEED } from '@shared/rehearsal/rehearsal'
import type { Tactics } from '@shared/rehearsal/tactics'
import { displayName } from '@shared/rules/sheet'
import { Dices, Square } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import { campaign, useRecord } from '../state/campaign'
import { update } from '../state/commit'
import type { Panel } from '../state/panels'
import { newSeed } from '../state/random'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { Field, Select } from '../ui/fields'
import { Cast } from './Cast'
import { Results } from './Results'
import { TacticsChoice } from './TacticsChoice'
import { NO_JOBS, useRehearsals } from './use-rehearsals'
import { ALL_CORES } from './workers'

const RUN_OPTIONS = [1000, DEFAULT_RUNS, 100_000].map((runs) => [runs, withCommas(runs)] as const)
const ORDER_OPTIONS = ORDERS.map((order) => [order, ORDER_NAMES[order]] as const)

export default function RehearsalDialog({ encounterId, onClose }: Panel<'rehearsal'>): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  const [seed, setSeed] = useState(DEFAULT_SEED)
  const [runs, setRuns] = useState(DEFAULT_RUNS)
  const [tactics, setTactics] = useState<Tactics>('plain')
  const fight = useMemo(
    () =>
      encounter ? fightToRehearse(encounter, campaign, seed) : 'This encounter is no longer in the campaign.',
    [encounter, seed],
  )
  const jobs = useMemo(
    () => (typeof fight === 'string' ? NO_JOBS : [{ fight, tactics, runs }]),
    [fight, tactics, runs],
  )
  const [stopped, setStopped] = useState<readonly Job[] | null>(null)
  const { shown, current, running } = useRehearsals(jobs, ALL_CORES, stopped === jobs)
  const [job, report, done] = [shown?.jobs[0], shown?.reports[0], current?.reports[0]?.runs ?? 0]
  const obstacle = typeof fight === 'string' ? fight : current?.failure

  const status = running
    ? 'Rehearsing…'
    : done === runs
      ? `Played ${withCommas(done)} times`
      : `Stopped after ${withCommas(done)} runs`
  const footer = (
    <>
      <div className="row grow">
        {!obstacle && <span role="status">{status}</span>}
        {running && (
          <progress className="rehearsal-progress" aria-label="Runs played" value={done} max={runs} />
        )}
      </div>
      <Button
        icon={running ? Square : Dices}
        disabled={typeof fight === 'string'}
        onClick={() => (running ? setStopped(jobs) : setSeed(newSeed()))}
      >
        {running ? 'Stop' : 'Again, with new dice'}
      </Button>
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </>
  )
  return (
    <Dialog
      title={encounter ? `Rehearsal: ${displayName(encounter)}` : 'Rehearsal'}
      size="large"
      footer={footer}
      onClose={onClose}
    >
      <div className="rehearsal">
        {encounter && (
          <div className="stack rehearsal-cast">
            <div className="row">
              <Field label="Turn order">
                <Select
                  label="Turn order"
                  value={encounter.order}
                  options={ORDER_OPTIONS}
                  onChange={(order) =>
                    update(
                      'encounter',
                      encounterId,
                      'change the turn order',
                      (draft) => (draft.order = order),
                    )
                  }
                />
              </Field>
              <Field label="Runs">
                <Select label="Runs" value={runs} options={RUN_OPTIONS} onChange={setRuns} />
              </Field>
            </div>
            <TacticsChoice value={tactics} onChange={setTactics} />
            <Cast encounter={encounter} />
            <p className="soft small-print">
              {encounter.fight
                ? 'This is the encounter as you prepared it. Changes here do not reach the fight under way.'
                : 'Changes here are made to the encounter, and can be undone.'}
            </p>
          </div>
        )}
        <section className="stack rehearsal-results" aria-label="Results" aria-busy={running} tabIndex={0}>
          {obstacle && (
            <p className="callout warn-tone" role="alert">
              {obstacle}
            </p>
          )}
          {job && report && <Results job={job} report={report} running={running} />}
        </section>
      </div>
    </Dialog>
  )
}
