import { freeAgainIn, nextCountAfter, wouldGoBefore } from '@shared/encounter/countdown/next-action'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { findFighter, labelOf } from '@shared/encounter/roster'
import { upcoming } from '@shared/encounter/timeline'
import type { Upcoming } from '@shared/encounter/turn-order'
import { clamp } from '@shared/numbers'
import type { ReactNode } from 'react'
import { CopyLabel } from '../../ui/CopyLabel'
import { sideClass } from '../fighter/sides'
import { mainAction } from '../turn/main-action'
import type { Aim } from '../turn/use-aim'

const MOST_PHASES = 40
const MOST_SHOWN = 16

/** The round from now to its end: everyone's next action, and where the choice in hand puts the acting fighter. */
export function Timeline({ fight, aim }: { fight: Fight; aim: Aim }): ReactNode {
  const phased = fight.order === 'phased'
  const all = upcoming(fight).slice(0, MOST_SHOWN)
  const [moves, turns] = [all.filter(({ first }) => first), all.filter(({ first }) => !first)]
  const acting = phased && fight.steps.length === 0 ? findFighter(fight, fight.actingId) : undefined
  const action = acting && (aim.previewed ?? mainAction(fight, acting, aim).action)
  const preview = phased && acting && action ? nextCountAfter(fight, acting, action) : undefined
  const laterRound = phased && acting && action && freeAgainIn(fight, acting, action)
  const now = fight.count ?? turns[0]?.at ?? 0
  const everyPhase = Array.from({ length: phased ? clamp(now, 0, MOST_PHASES) : 0 }, (_, index) => index + 1)
  const counts = [...new Set([...everyPhase, ...turns.map(({ at }) => at), preview ?? []].flat())].sort(
    (a, b) => b - a,
  )
  const isPassed = (other: Fighter): boolean =>
    Boolean(acting && action && 'turn' in other && wouldGoBefore(acting, action, other))
  const marker = (turn: Upcoming, index: number): ReactNode => (
    <span
      key={index}
      className={`timeline-turn ${sideClass(fight.sides, turn.fighter.sideId)}`}
      aria-current={turn === all[0] && turn.fighter.id === fight.actingId}
      title={labelOf(fight, turn.fighter)}
    >
      <CopyLabel text={labelOf(fight, turn.fighter)} />
    </span>
  )
  const ghost = acting && (
    <span key="preview" className="timeline-turn preview">
      <CopyLabel text={`then ${labelOf(fight, acting)}`} />
    </span>
  )

  return (
    <ol className="timeline plain-list" aria-label={phased ? 'Phases of this round' : 'Actions of this turn'}>
      {moves.length > 0 && (
        <li className="taken">
          <span className="timeline-count">Moves</span>
          <span className="timeline-turns">{moves.map(marker)}</span>
        </li>
      )}
      {counts.map((count) => {
        const due = turns.filter(({ at }) => at === count)
        const names = due.map(marker)
        const ahead = due.filter(({ fighter }) => !isPassed(fighter)).length
        return (
          <li key={count} className={due.length > 0 || count === preview ? 'taken' : undefined}>
            <span className="timeline-count">{count}</span>
            <span className="timeline-turns">
              {count === preview && ghost ? names.toSpliced(ahead, 0, ghost) : names}
            </span>
          </li>
        )
      })}
      <li className="taken timeline-end">
        <span className="timeline-count">
          {laterRound ? `Round ${laterRound}` : phased ? 'Next round' : 'Then'}
        </span>
        <span className="timeline-turns soft small-print">
          {preview === null && ghost}
          {fight.order === 'tactical' &&
            (fight.stage === 'declare' ? 'The rolls set the order of actions' : 'Gut checks')}
        </span>
      </li>
    </ol>
  )
}
