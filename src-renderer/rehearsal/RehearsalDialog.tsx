import './rehearsal.css'
import type { Encounter } from '@shared/campaign/encounter'
import { ORDER_NAMES, ORDERS } from '@shared/encounter/fight'
import { Refused } from '@shared/encounter/refusal'
import { fightFrom } from '@shared/fights/start-fight'
import { withCommas } from '@shared/numbers'
import { cannotRehearse, DEFAULT_RUNS } from '@shared/rehearsal/rehearsal'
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
import type { RehearsalJob } from './rehearsal-worker'
import { Results } from './Results'
import { useRehearsal } from './use-rehearsal'

const RUN_OPTIONS = [1000, DEFAULT_RUNS, 100_000].map((runs) => [runs, withCommas(runs)] as const)
const ORDER_OPTIONS = ORDERS.map((order) => [order, ORDER_NAMES[order]] as const)

/** The job, or why there is none. */
function jobFor(encounter: Encounter | undefined, seed: number, runs: number): RehearsalJob | string {
  if (!encounter) return 'This encounter is no longer in the campaign.'
  try {
    const fight = fightFrom(encounter, campaign, seed)
    return cannotRehearse(fight) ?? { fight, runs }
  } catch (error) {
    if (error instanceof Refused) return error.message
    throw error
  }
}

export default function RehearsalDialog({ encounterId, onClose }: Panel<'rehearsal'>): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  // The first seed is the command line's, so the same encounter gives the same figures each time.
  const [seed, setSeed] = useState(1)
  const [runs, setRuns] = useState(DEFAULT_RUNS)
  const job = useMemo(() => jobFor(encounter, seed, runs), [encounter, seed, runs])
  const { shown, done, running, failure, stop } = useRehearsal(typeof job === 'string' ? null : job)
  const obstacle = typeof job === 'string' ? job : failure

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
        disabled={typeof job === 'string'}
        onClick={running ? stop : () => setSeed(newSeed())}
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
          {shown && <Results fight={shown.job.fight} report={shown.report} running={running} />}
        </section>
      </div>
    </Dialog>
  )
}
