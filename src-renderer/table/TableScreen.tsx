import './table.css'
import './tracks.css'
import './party.css'
import { onTheClock } from '@shared/party/clock'
import type { ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { useRestingFocus } from '../state/resting-focus'
import { ClockCard } from './ClockCard'
import { PartyPanel } from './PartyPanel'
import { Tracks } from './Tracks'
import { Journal } from './Journal'
import { NightCard } from './NightCard'
import { Threads } from './Threads'

/** The clock, over columns that each scroll by themselves. */
export default function TableScreen(): ReactNode {
  useRestingFocus()
  useRecords('character')
  useRecords('encounter')
  const running = onTheClock(campaign)
  return (
    <div className="page table-screen" tabIndex={-1} data-rest>
      <ClockCard running={running} />
      <div className="table-columns">
        <div className="table-side">
          <NightCard />
          <Tracks />
          <Threads />
        </div>
        <PartyPanel running={running} />
        <div className="table-side table-journal">
          <Journal />
        </div>
      </div>
    </div>
  )
}
