import type { Fight } from '@shared/encounter/fight'
import { vehiclesOf } from '@shared/encounter/roster'
import { DRAW_REASONS, type Run } from '@shared/rehearsal/play'
import { casualtiesOf, replay } from '@shared/rehearsal/replay'
import type { Tactics } from '@shared/rehearsal/tactics'
import type { GeneratorState } from '@shared/rules/dice'
import { displayName } from '@shared/rules/sheet'
import { useMemo, useState, type ReactNode } from 'react'
import { LogEntries } from '../fights/log/LogEntries'
import { Button } from '../ui/Button'

const PAGE = 300

function summaryOf({ fight, rounds, ending }: Run): string {
  const winner = 'winner' in ending && fight.sides.find(({ id }) => id === ending.winner)
  const result = winner ? `A win for ${displayName(winner)}` : 'A draw'
  const reason = 'draw' in ending ? `: ${DRAW_REASONS[ending.draw]}` : ''
  return `${result}${rounds > 0 ? ` in round ${rounds}` : ''}${reason}.`
}

export function Replay({
  fight,
  tactics,
  dice,
}: {
  fight: Fight
  tactics: Tactics
  dice: GeneratorState
}): ReactNode {
  const run = useMemo(() => replay(fight, dice, tactics), [fight, dice, tactics])
  const [most, setMost] = useState(PAGE)
  return (
    <section className="stack" aria-label="Replay">
      <div className="callout">
        <strong>{summaryOf(run)}</strong>
        {casualtiesOf(fight, run.fight).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <div>
        <LogEntries entries={run.log.slice(0, most)} vehicles={vehiclesOf(fight)} />
      </div>
      {run.log.length > most && <Button onClick={() => setMost(2 * most)}>Show more</Button>}
    </section>
  )
}
