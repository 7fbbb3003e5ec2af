import type { Encounter } from '@shared/campaign/encounter'
import { ORDER_NAMES } from '@shared/encounter/fight'
import { search } from '@shared/library/search'
import { headCount } from '@shared/library/roster-entry'
import { displayName } from '@shared/rules/sheet'
import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { openEncounter } from '../state/view'
import { IconButton } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { useContextMenu } from '../ui/Menu'
import { createEncounter } from './actions'
import { encounterMenu } from './encounter-menu'

const MOST_SHOWN = 200
const STATES = ['Under way', 'Prepared', 'Finished'] as const

const stateOf = ({ fight }: Encounter): (typeof STATES)[number] =>
  !fight ? 'Prepared' : fight.over ? 'Finished' : 'Under way'

function summaryOf({ fight, order, roster }: Encounter): string {
  const fighters = fight?.fighters.length ?? headCount(roster, campaign)
  const parts = [ORDER_NAMES[order], `${fighters} ${fighters === 1 ? 'fighter' : 'fighters'}`]
  return (fight ? [...parts, `round ${fight.round}`] : parts).join(' · ')
}

export function EncounterList({ selectedId }: { selectedId: string | undefined }): ReactNode {
  const [query, setQuery] = useState('')
  const { open, menu } = useContextMenu('Encounter')
  const found = search(useRecords('encounter'), query)
  return (
    <section className="split-list" aria-label="Encounters">
      <div className="row encounter-search">
        <TextInput
          type="search"
          className="grow"
          label="Search encounters"
          placeholder="Search"
          value={query}
          onChange={setQuery}
        />
        <IconButton label="New encounter" icon={Plus} onClick={createEncounter} />
      </div>
      <div className="encounter-groups">
        {STATES.map((state) => {
          const group = found.filter((encounter) => stateOf(encounter) === state)
          if (group.length === 0) return null
          return (
            <div key={state}>
              <h2 className="eyebrow">{state}</h2>
              {group.slice(-MOST_SHOWN).map((encounter) => (
                <button
                  key={encounter.id}
                  className="list-item"
                  aria-current={encounter.id === selectedId}
                  onClick={() => openEncounter(encounter.id)}
                  onContextMenu={(event) => open(event, encounterMenu(encounter))}
                >
                  <span className="grow encounter-item">
                    <b className="clip">{displayName(encounter)}</b>
                    <span className="soft small-print clip">{summaryOf(encounter)}</span>
                  </span>
                </button>
              ))}
              {group.length > MOST_SHOWN && (
                <p className="soft small-print">Search to find {group.length - MOST_SHOWN} older ones.</p>
              )}
            </div>
          )
        })}
      </div>
      {menu}
    </section>
  )
}
