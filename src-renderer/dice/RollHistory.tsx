import type { PastRoll } from '@shared/tray/history'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { usePastRolls } from './roll-history'
import { RollView, toneOfRoll, verdictOfRoll } from './RollView'

const PAGE = 12

function PastRollRow({ roll }: { roll: PastRoll }): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span className="grow clip">{roll.title}</span>{' '}
          <span className={`chip ${toneOfRoll(roll)}`}>{verdictOfRoll(roll)}</span>
        </summary>
        {open && (
          <div className="stack tight">
            <p className="soft">
              {roll.title} ·{' '}
              {new Date(roll.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
            </p>
            <RollView roll={roll} />
          </div>
        )}
      </details>
    </li>
  )
}

/** `except` are the rolls that are on show above. */
export function RollHistory({ except }: { except: (string | undefined)[] }): ReactNode {
  const [count, setCount] = useState(PAGE)
  const rolls = usePastRolls().filter(({ id }) => !except.includes(id))
  if (rolls.length === 0) return null
  return (
    <div className="stack tight">
      <h3 className="eyebrow">Earlier rolls</h3>
      <ul className="plain-list tray-history" aria-label="Earlier rolls">
        {rolls.slice(0, count).map((roll) => (
          <PastRollRow key={roll.id} roll={roll} />
        ))}
      </ul>
      {rolls.length > count && (
        <Button small look="quiet" onClick={() => setCount(rolls.length)}>
          Show all {rolls.length}
        </Button>
      )}
    </div>
  )
}
