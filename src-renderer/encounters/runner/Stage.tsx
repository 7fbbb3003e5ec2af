import './stage.css'
import type { Encounter } from '@shared/campaign/encounter'
import { Megaphone } from 'lucide-react'
import type { ReactNode } from 'react'
import { ReadText } from '../../editor/ReadText'
import { OfferButton } from '../../fights/OfferButton'
import { Question } from '../../fights/questions/Question'
import type { Running } from '../../fights/running'
import type { Offers } from '../offers/groups'
import type { StageNow } from '../offers/stage'
import { Declarations } from '../tactical/Declarations'
import { GutChecks } from '../tactical/GutChecks'
import { Resolution } from '../tactical/Resolution'
import { TurnPanel } from '../turn/TurnPanel'
import type { Aim } from '../turn/use-aim'
import { Aftermath } from './Aftermath'
import { LibraryUpdates } from './LibraryUpdates'
import { Lull } from './Lull'
import { RefusalNote } from './RefusalNote'

interface StageProps extends Running {
  encounter: Encounter
  stage: StageNow
  offers: Offers
  aim: Aim
  inspect: (id: string) => void
  onFightOn: () => void
}

function NextThing({ encounter, stage, onFightOn, ...shared }: StageProps): ReactNode {
  const { fight, send, offers } = shared
  switch (stage.type) {
    case 'question':
      return <Question fight={fight} send={send} step={stage.step} answers={offers.main} />
    case 'aftermath':
      return <Aftermath fight={fight} send={send} encounterId={encounter.id} onFightOn={onFightOn} />
    case 'turn':
      return <TurnPanel {...shared} fight={stage.fight} fighter={stage.fighter} />
    case 'lull':
      return <Lull offers={offers} />
    case 'declare':
      return <Declarations fight={stage.fight} send={send} offers={offers} />
    case 'resolve':
      return <Resolution {...shared} fight={stage.fight} fighter={stage.fighter} />
    case 'gut-checks':
      return <GutChecks fight={stage.fight} send={send} offers={offers} encounter={encounter} />
  }
}

/** The middle of the runner: the one thing that the fight is waiting for. */
export function Stage(props: StageProps): ReactNode {
  const { encounter, fight, send, offers } = props
  return (
    <section className="stage" aria-label="Now">
      <LibraryUpdates fight={fight} send={send} />
      <NextThing {...props} />
      <RefusalNote encounterId={encounter.id} />
      {offers.reinforcements.length > 0 && (
        <div className="row wrap">
          <span className="eyebrow">Reinforcements</span>
          {offers.reinforcements.map((offer, index) => (
            <OfferButton key={index} small icon={Megaphone} offer={offer} />
          ))}
        </div>
      )}
      {encounter.notes && (
        <div className="card stage-notes">
          <h3 className="eyebrow">GM notes</h3>
          <ReadText text={encounter.notes} fromId={encounter.id} />
        </div>
      )}
    </section>
  )
}
