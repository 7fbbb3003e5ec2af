import './fight.css'
import './fight-map.css'
import { Eruption } from './Eruption'
import { MapScreen } from './MapScreen'
import { withAnd } from '@shared/numbers'
import type { FightView, SeenFighter } from '@shared/player/fight-view'
import { peopleText } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'
import { CopyLabel } from '../ui/CopyLabel'
import { PhaseLine } from './PhaseLine'
import { Face } from './Picture'
import { tilesFor } from './tiles'

const TURN_WORDS: Partial<Record<SeenFighter['turn'], string>> = { acting: 'Now', next: 'Next' }

function Tile({ fighter, view }: { fighter: SeenFighter; view: FightView }): ReactNode {
  const { name, portrait, ally, neutral, turn, phase, conditions, plan } = fighter
  const state = conditions.join(' · ')
  const mark = turn === 'done' ? '✓' : turn === 'out' ? '✕' : (TURN_WORDS[turn] ?? phase)
  return (
    <li
      className={`tv-tile ${turn} ${neutral ? 'neutral' : ally ? 'ally' : 'foe'}`}
      aria-current={turn === 'acting'}
    >
      <Face name={name} source={view.portraits[portrait ?? -1]} />
      <div>
        <b className="tv-name">
          <CopyLabel text={name} />
        </b>
        {plan && <span className={!state && plan.length > 22 ? 'tv-plan long' : 'tv-plan'}>{plan}</span>}
        {state && (
          <span className={!plan && state.length > 22 ? 'tv-conditions long' : 'tv-conditions'}>{state}</span>
        )}
      </div>
      <span className={typeof mark === 'number' ? 'tv-mark phase' : 'tv-mark'}>{mark}</span>
    </li>
  )
}

const STAGE_WORDS: Record<NonNullable<FightView['stage']>, string> = {
  declare: 'Declare your actions',
  resolve: 'Roll for your actions',
  'gut-checks': 'Between turns',
}

function pauseText({ over, decided, lastChance, round, stage }: FightView): string {
  if (over) return 'The fight is over'
  if (decided) return 'The fighting has stopped'
  if (lastChance) return 'Last chance for held actions'
  if (stage) return STAGE_WORDS[stage]
  return round === 0 ? 'Get ready' : 'Roll initiative'
}

export function FightScreen({ view }: { view: FightView }): ReactNode {
  // The tiles keep their marks, since the GM may fight on.
  const acting = view.decided ? undefined : view.fighters.find(({ turn }) => turn === 'acting')
  const { shown, more, columns, rows } = tilesFor(view.fighters, view.board !== null)
  const prompt =
    view.mayInterrupt.length > 0
      ? `May interrupt: ${withAnd(view.mayInterrupt)}`
      : acting && view.next && `Next: ${view.next}`
  return (
    <div className="tv-fight">
      <div className="tv-now" role="status">
        {acting && <Face name={acting.name} source={view.portraits[acting.portrait ?? -1]} />}
        <h1>{acting?.name ?? pauseText(view)}</h1>
        <p>
          {view.round > 0 && <span>Round {view.round}</span>}
          {prompt && <b>{prompt}</b>}
        </p>
      </div>
      {view.order === 'phased' && <PhaseLine view={view} />}
      <div className="tv-field">
        {view.board && <MapScreen board={view.board} portraits={view.portraits} />}
        <ol
          className="tv-order"
          aria-label="Turn order"
          style={{ gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))` }}
        >
          {shown.map((fighter, index) => (
            <Tile key={index} fighter={fighter} view={view} />
          ))}
          {more > 0 && (
            <li className="tv-tile more">
              <div>
                <b>and {more} more</b>
              </div>
            </li>
          )}
        </ol>
      </div>
      {!view.board && view.crowds.length > 0 && (
        <p className="tv-crowds">
          {view.crowds.map((crowd) => `${crowd.name}: ${peopleText(crowd)}`).join(' · ')}
        </p>
      )}
      <p className={view.result.length > 130 ? 'tv-result long' : 'tv-result'} role="status">
        <span>{view.result}</span>
      </p>
      <Eruption view={view} />
    </div>
  )
}
