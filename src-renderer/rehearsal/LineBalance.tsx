import type { Character } from '@shared/campaign/character'
import type { Encounter, RosterEntry } from '@shared/campaign/encounter'
import { peakOf } from '@shared/library/quick/scale'
import { dangerText, dialled, isNear, nearestTo, needsCopy, type Dial } from '@shared/rehearsal/balance'
import { chanceText, winChance } from '@shared/rehearsal/forecast'
import { shareOf } from '@shared/rehearsal/report'
import type { Tactics } from '@shared/rehearsal/tactics'
import { powerLevel } from '@shared/rules/scores'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { newId } from '../state/random'
import { Button } from '../ui/Button'
import { BalanceChart } from './BalanceChart'
import { useBalance } from './use-balance'

export interface Line {
  place: number
  entry: RosterEntry
  character: Character
}

interface LineProps {
  encounter: Encounter
  line: Line
  by: Dial['by']
  tactics: Tactics
  danger: number
  /** Where the GM names the danger. */
  children: ReactNode
}

export function LineBalance({ encounter, line, by, tactics, danger, children }: LineProps): ReactNode {
  const [dial] = useState<Dial>({ ...line, by })
  const { columns, points, obstacle } = useBalance(encounter, dial, tactics, danger)
  const name = displayName(line.character)
  const present = by === 'count' ? line.entry.count : peakOf(line.character)
  const nameOf = (value: number): string => (by === 'count' ? `${value} × ${name}` : `${name} at ${value}`)
  const pick = (value: number): void => {
    if (value !== present)
      commit(`use ${nameOf(value)}`, { put: dialled(campaign, encounter, dial, value, newId()) })
  }
  if (obstacle)
    return (
      <p className="callout warn-tone" role="alert">
        {obstacle}
      </p>
    )

  const nearest = points && nearestTo(points, danger)
  const near = nearest && isNear(nearest, danger)
  const death = nearest && shareOf(nearest.report.anyHeroKilled, nearest.report.runs)
  const whose = needsCopy(campaign, line.character)
    ? `a copy of ${name}, who is also used elsewhere`
    : `${name}’s sheet`
  return (
    <>
      <BalanceChart
        columns={columns}
        present={present}
        danger={danger}
        axis={by === 'count' ? 'Copies' : 'Level'}
        captionOf={by === 'level' ? powerLevel : undefined}
        nameOf={nameOf}
        onPick={pick}
      />
      <p className="soft small-print">
        Click a column to use it
        {by === 'level' && `, which sets the best score and moves the others on ${whose}`}. Lines are for{' '}
        {tactics} tactics, and the shading reaches to {tactics === 'plain' ? 'shrewd' : 'plain'} ones.
      </p>
      <div className="card balance-wish">
        {children}
        <p className="grow" role="status">
          {nearest && death ? (
            <>
              {near ? 'Nearest: ' : 'None is near. The closest is '}
              <strong>{nameOf(nearest.value)}</strong>, with {dangerText(nearest.death)} ({death.chance}{' '}
              {death.margin}) and a win in {chanceText(winChance(nearest.report))}.
            </>
          ) : (
            'Looking for the nearest…'
          )}
        </p>
        {near && (
          <Button
            look="primary"
            aria-disabled={nearest.value === present}
            onClick={() => pick(nearest.value)}
          >
            {nearest.value === present ? 'In use' : 'Use it'}
          </Button>
        )}
      </div>
    </>
  )
}
