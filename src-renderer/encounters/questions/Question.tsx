import { findFighter, labelOf } from '@shared/encounter/roster'
import type { Step } from '@shared/encounter/steps'
import { withAnd } from '@shared/numbers'
import type { ReactNode } from 'react'
import type { Running } from '../runner/running'
import { DiceQuestion } from './DiceQuestion'
import { KarmaQuestion } from './KarmaQuestion'
import { CatchUpOffer, CounterOffer, DistractionOffer, InterruptOffer, SceneryOffer } from './offers'

function Asking({ step, ...running }: Running & { step: Step }): ReactNode {
  switch (step.type) {
    case 'test':
      return step.dice ? (
        <KarmaQuestion {...running} step={step} dice={step.dice} />
      ) : (
        <DiceQuestion {...running} step={step} />
      )
    case 'roll':
      return <DiceQuestion {...running} step={step} />
    case 'offer-counter':
      return <CounterOffer {...running} step={step} />
    case 'offer-interrupt':
      return <InterruptOffer {...running} step={step} />
    case 'offer-distraction':
      return <DistractionOffer {...running} step={step} />
    case 'offer-scenery':
      return <SceneryOffer {...running} step={step} />
    case 'catch-up':
      return <CatchUpOffer {...running} step={step} />
    default:
      return null
  }
}

/** Whom a question is about: who acts, and on whom. */
function idsIn(step: Step): string[] {
  if (!('by' in step)) return []
  if ('on' in step) return [step.by, step.on]
  return 'action' in step && 'targetId' in step.action ? [step.by, step.action.targetId] : [step.by]
}

/** The pending step that waits on a person. */
export function Question({ step, ...running }: Running & { step: Step }): ReactNode {
  const { fight } = running
  const ids = idsIn(step)
  const hidden = [...new Set(ids)].flatMap((id) => findFighter(fight, id) ?? []).filter((each) => each.hidden)
  // What has been typed or chosen lasts as long as the question, whatever else is changed meanwhile.
  const key = JSON.stringify([step.type, ids, 'purpose' in step && step.purpose.type, fight.round])
  return (
    <>
      {hidden.length > 0 && (
        <p className="callout warn-tone small-print">
          Hidden from the players: {withAnd(hidden.map((each) => labelOf(fight, each)))}.
        </p>
      )}
      <Asking key={key} {...running} step={step} />
    </>
  )
}
