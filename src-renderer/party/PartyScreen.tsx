import './party.css'
import type { Character } from '@shared/campaign/character'
import { partyOf } from '@shared/campaign/lookups'
import { onTheClock } from '@shared/party/clock'
import { useState, type ReactNode } from 'react'
import { campaign, useRecords, useSettings } from '../state/campaign'
import { useRestingFocus } from '../state/resting-focus'
import { changeSettings } from '../state/settings'
import { Button } from '../ui/Button'
import { CharacterPicker } from '../ui/CharacterPicker'
import { joinParty } from './actions'
import { ClockCard } from './ClockCard'
import { MemberCard } from './MemberCard'

const PAGE = 24

function Cards({ characters, member }: { characters: Character[]; member: boolean }): ReactNode {
  const [count, setCount] = useState(PAGE)
  return (
    <>
      <div className="party-cards">
        {characters.slice(0, count).map((character) => (
          <MemberCard key={character.id} character={character} member={member} />
        ))}
      </div>
      {characters.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>Show more of the {characters.length}</Button>
      )}
    </>
  )
}

/** Everyone who has had a clock running since the page opened, so that no card vanishes as it is being used. */
function useWatched(running: Character[]): Character[] {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set())
  if (running.some(({ id }) => !ids.has(id))) setIds(new Set([...ids, ...running.map(({ id }) => id)]))
  return [...ids].flatMap((id) => campaign.get('character', id) ?? [])
}

export default function PartyScreen(): ReactNode {
  useRestingFocus()
  const chosen = useSettings().party !== null
  useRecords('character')
  useRecords('encounter')
  const party = partyOf(campaign)
  const members = new Set(party)
  const running = onTheClock(campaign)
  const others = useWatched(running).filter((character) => !members.has(character))
  return (
    <div className="page" tabIndex={-1} data-rest>
      <div className="stack party">
        <ClockCard running={running} />
        <div className="row wrap party-heading">
          <h2>The party</h2>
          <p className="soft grow">{chosen ? 'As you have chosen it.' : 'Every player character.'}</p>
          {chosen && (
            <Button look="quiet" onClick={() => changeSettings('reset the party', { party: null })}>
              Use every player character
            </Button>
          )}
          <CharacterPicker
            label="Add to the party"
            placeholder="Add someone by name"
            only={(character) => character.role !== 'extra' && !members.has(character)}
            onPick={(character) => character && joinParty(character)}
          />
        </div>
        {party.length === 0 && (
          <p className="card soft">
            Nobody is in the party yet. Add someone by name above, or mark a sheet as a player character. The
            party joins an encounter in one step.
          </p>
        )}
        <Cards characters={party} member />
        {others.length > 0 && (
          <>
            <h2 className="party-heading">Others on the clock</h2>
            <Cards characters={others} member={false} />
          </>
        )}
      </div>
    </div>
  )
}
