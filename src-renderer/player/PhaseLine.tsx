import type { FightView } from '@shared/player/fight-view'
import type { ReactNode } from 'react'
import { Face } from './Picture'

const LONGEST = 24
const FACES_A_PHASE = 3

/** The rest of the round, counting down to phase 1, with each fighter on the phase of their next action. */
export function PhaseLine({ view: { fighters, portraits } }: { view: FightView }): ReactNode {
  const first = Math.max(0, ...fighters.map(({ phase }) => phase ?? 0))
  const phases = Array.from({ length: Math.min(first, LONGEST) }, (_, index) => first - index)
  return (
    <ol className="tv-phases" aria-label="Phases to come">
      {phases.map((phase) => {
        const due = fighters.filter((fighter) => fighter.phase === phase)
        return (
          <li key={phase} className={due.length > 0 ? 'due' : undefined}>
            <div>
              {due.slice(0, FACES_A_PHASE).map(({ name, portrait, ally }, index) => (
                <span key={index} className={ally ? 'ally' : 'foe'}>
                  <Face name={name} source={portraits[portrait ?? -1]} />
                </span>
              ))}
            </div>
            {phase}
          </li>
        )
      })}
    </ol>
  )
}
