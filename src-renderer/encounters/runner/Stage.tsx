import './stage.css'
import type { Encounter } from '@shared/campaign/encounter'
import { findFighter, isDecided } from '@shared/encounter/roster'
import { useState, type ReactNode } from 'react'
import { Question } from '../questions/Question'
import { Declarations } from '../tactical/Declarations'
import { GutChecks } from '../tactical/GutChecks'
import { Resolution } from '../tactical/Resolution'
import { TurnPanel } from '../turn/TurnPanel'
import type { Aim } from '../turn/use-aim'
import { Aftermath } from './Aftermath'
import { LibraryUpdates } from './LibraryUpdates'
import { Lull } from './Lull'
import { RefusalNote } from './RefusalNote'
import { Reinforcements } from './Reinforcements'
import type { Running } from './running'

interface StageProps extends Running {
  encounter: Encounter
  aim: Aim
  inspect: (id: string) => void
}

function NextThing({ encounter, aim, inspect, fight, send }: StageProps): ReactNode {
  const running = { fight, send }
  const [step] = fight.steps
  const [fightingOn, setFightingOn] = useState(false)

  const decided = isDecided(fight)
  if (fightingOn && !decided) setFightingOn(false)

  if (step) return <Question {...running} step={step} />
  if (decided && !fightingOn)
    return <Aftermath {...running} encounterId={encounter.id} onFightOn={() => setFightingOn(true)} />
  if (fight.order !== 'tactical') {
    const acting = findFighter(fight, fight.actingId)
    return acting ? (
      <TurnPanel fight={fight} send={send} fighter={acting} aim={aim} inspect={inspect} />
    ) : (
      <Lull {...running} />
    )
  }
  const acting = findFighter(fight, fight.actingId)
  if (fight.stage === 'declare') return <Declarations fight={fight} send={send} />
  return acting ? (
    <Resolution fight={fight} send={send} fighter={acting} aim={aim} inspect={inspect} />
  ) : (
    <GutChecks fight={fight} send={send} encounter={encounter} />
  )
}

/** The middle of the runner: the one thing that the fight is waiting for. */
export function Stage(props: StageProps): ReactNode {
  const { encounter, fight, send } = props
  return (
    <section className="stage" aria-label="Now">
      <LibraryUpdates fight={fight} send={send} />
      <NextThing {...props} />
      <RefusalNote />
      <Reinforcements fight={fight} send={send} />
      {encounter.notes && <p className="stage-notes soft small-print">{encounter.notes}</p>}
    </section>
  )
}
