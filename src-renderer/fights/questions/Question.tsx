import './questions.css'
import { findFighter, labelOf } from '@shared/encounter/roster'
import type { Step } from '@shared/encounter/steps'
import { withAnd } from '@shared/numbers'
import type { ReactNode } from 'react'
import { RuleLink } from '../../ui/Sum'
import { OfferButtons } from '../OfferButton'
import type { CommandOffer } from '../offers'
import type { Running } from '../running'
import { CounterQuestion } from './CounterQuestion'
import { DiceQuestion } from './DiceQuestion'
import { KarmaQuestion } from './KarmaQuestion'
import { headingOf } from './titles'

interface QuestionProps extends Running {
  step: Step
  /** Those of `answersTo`. */
  answers: CommandOffer[]
}

const EXPLANATIONS: Partial<Record<Step['type'], ReactNode>> = {
  'offer-distraction': (
    <>
      Only <RuleLink topic="epic-damage">epic damage</RuleLink> harms a giant. A distraction spoils its
      attacks until its next action is over.
    </>
  ),
  'offer-scenery': (
    <>
      A <RuleLink topic="structures">structure</RuleLink> in the way is left at least damaged.
    </>
  ),
  'offer-casualty': (
    <>
      A shot that fails by a Special margin or worse may hit one of a{' '}
      <RuleLink topic="crowds">crowd</RuleLink>.
    </>
  ),
  'catch-up':
    'That was done on their sheet or in another fight. Play goes on with them as they are now, and any roll that no longer applies is dropped.',
}

function Asking({ step, answers, fight, send }: QuestionProps): ReactNode {
  if (step.type === 'test' && step.dice)
    return <KarmaQuestion fight={fight} step={step} dice={step.dice} answers={answers} />
  if (step.type === 'test' || step.type === 'roll')
    return <DiceQuestion fight={fight} send={send} step={step} />
  if (step.type === 'offer-counter') return <CounterQuestion fight={fight} step={step} answers={answers} />
  const explanation = EXPLANATIONS[step.type]
  return (
    <>
      {explanation && <p className="soft">{explanation}</p>}
      <div className="row wrap">
        <OfferButtons offers={answers} />
      </div>
    </>
  )
}

/** Whom a question is about: who acts, and on whom. */
function idsIn(step: Step): string[] {
  if (!('by' in step)) return []
  if ('on' in step) return [step.by, step.on]
  return 'action' in step && 'targetId' in step.action ? [step.by, step.action.targetId] : [step.by]
}

/** The pending step that waits on a person. */
export function Question(props: QuestionProps): ReactNode {
  const { fight, step } = props
  const { kind, title } = headingOf(fight, step)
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
      <div key={key} className="card stack question" role="group" aria-label={kind}>
        <div>
          <p className="eyebrow">{kind}</p>
          <h2>{title}</h2>
        </div>
        <Asking {...props} />
      </div>
    </>
  )
}
