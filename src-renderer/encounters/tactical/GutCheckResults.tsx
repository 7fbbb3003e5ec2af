import type { GutCheck } from '@shared/campaign/gut-checks'
import { findFighter, isStanding, labelOf, nameOf } from '@shared/encounter/roster'
import { withAnd } from '@shared/numbers'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import type { Running } from '../runner/running'

const WAYS_OUT = [
  ['fled', 'Flee'],
  ['surrendered', 'Surrender'],
] as const

/** What a failure leads to is the GM's to say. The commonest outcomes are a click away. */
export function GutCheckResults({ fight, send, checks }: Running & { checks: GutCheck[] }): ReactNode {
  const passed = checks.filter((check) => check.passed).map(({ by }) => nameOf(fight, by))
  return (
    <section className="card stack tight" aria-label="Gut check results">
      {checks.map(({ by, passed: held, roll, difficulty }) => {
        const fighter = findFighter(fight, by)
        if (held || !fighter) return null
        const name = labelOf(fight, fighter)
        return (
          <div key={by} className="row">
            <b className="clip">{name}</b>
            <span className="grow problem">
              fails: {roll.total} does not beat {difficulty}
            </span>
            {isStanding(fighter) &&
              WAYS_OUT.map(([how, text]) => (
                <Button key={how} small onClick={() => send({ type: 'leave', fighterId: by, how })}>
                  {text}
                  <span className="unseen">: {name}</span>
                </Button>
              ))}
          </div>
        )
      })}
      {passed.length > 0 && <p className="soft">Passed: {withAnd(passed)}.</p>}
    </section>
  )
}
