import { findFighter, isStanding, labelOf, nameOf } from '@shared/encounter/roster'
import type { GutCheck } from '@shared/fights/gut-checks'
import { fateOf } from '@shared/fights/summary'
import { withAnd } from '@shared/numbers'
import type { ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { Button } from '../../ui/Button'

const WAYS_OUT = [
  ['fled', 'Flee'],
  ['surrendered', 'Surrender'],
] as const

/** What a failure leads to is the GM's to say. The commonest outcomes are a click away. */
export function GutCheckResults({ fight, send, checks }: Running & { checks: GutCheck[] }): ReactNode {
  const passed = checks.filter((check) => check.passed).map(({ by }) => nameOf(fight, by))
  return (
    <div className="card stack tight">
      <h3 className="eyebrow">{checks[0]?.text || 'Gut check'}</h3>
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
            {!isStanding(fighter) && <span className="chip">{fateOf(fighter)}</span>}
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
    </div>
  )
}
