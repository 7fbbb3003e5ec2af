import type { Step } from '@shared/encounter/steps'
import type { ReactNode } from 'react'
import type { Running } from '../runner/running'
import { DiceQuestion } from './DiceQuestion'
import { KarmaQuestion } from './KarmaQuestion'
import { CounterOffer, DistractionOffer, InterruptOffer, SceneryOffer } from './offers'

/** The pending step that waits on a person. */
export function Question({ step, ...running }: Running & { step: Step }): ReactNode {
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
    default:
      return null
  }
}
