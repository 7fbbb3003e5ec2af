import './contest.css'
import { standingOf } from '@shared/party/contests'
import type { ContestView } from '@shared/player/contest-view'
import { percent } from '@shared/rules/chances'
import { PARTIES } from '@shared/rules/tests'
import type { ReactNode } from 'react'
import { LeadTrack } from '../ui/LeadTrack'
import { Title } from './Title'

export function ContestScreen({ view }: { view: ContestView }): ReactNode {
  const { title, names, lead, goal, chance } = view
  const standing = standingOf(view, names)
  return (
    <div className="tv-portrait tv-contest">
      <Title text={title || 'Contest'} />
      <div className="tv-contenders">
        {PARTIES.map((party) => (
          <p key={party}>
            <b>{names[party]}</b>
            {chance !== null && <span>{percent(party === 'acting' ? chance : 1 - chance)} to win</span>}
          </p>
        ))}
      </div>
      <LeadTrack label={`The first to lead by ${goal} wins`} lead={lead} goal={goal} />
      <p className="tv-standing">{standing}</p>
    </div>
  )
}
