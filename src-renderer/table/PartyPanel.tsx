import type { Character } from '@shared/campaign/character'
import { partyOf } from '@shared/campaign/lookups'
import { scoreGrid } from '@shared/party/grid'
import { Ellipsis } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaign, useSettings } from '../state/campaign'
import { changeSettings } from '../state/settings'
import { Button } from '../ui/Button'
import { CharacterPicker } from '../ui/CharacterPicker'
import { MenuButton } from '../ui/Menu'
import { joinParty } from './actions'
import { MemberCard } from './MemberCard'
import { PartyGrid } from './PartyGrid'
import { RollField } from './RollField'

const PAGE = 24

/** Everyone who has had a clock running since the page opened, so that no card vanishes as it is being used. */
function useWatched(running: Character[]): Character[] {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set())
  if (running.some(({ id }) => !ids.has(id))) setIds(new Set([...ids, ...running.map(({ id }) => id)]))
  return [...ids].flatMap((id) => campaign.get('character', id) ?? [])
}

/** `running` are the characters whose clocks the campaign's runs. */
export function PartyPanel({ running }: { running: Character[] }): ReactNode {
  const { party: chosen, rules } = useSettings()
  const [count, setCount] = useState(PAGE)
  const [totals, setTotals] = useState(false)
  const party = partyOf(campaign)
  const members = new Set(party)
  const watched = useWatched(running)
  const others = watched.filter((character) => !members.has(character))
  const shown = party.slice(0, count)
  const rows = scoreGrid(shown, rules)
  return (
    <div className="card table-party">
      <div className="row wrap party-heading">
        <h2>The party</h2>
        {party.length > 0 && <RollField rows={rows} />}
        <CharacterPicker
          label="Add to the party"
          placeholder="Add someone"
          only={(character) => character.role !== 'extra' && !members.has(character)}
          onPick={(character) => character && joinParty(character)}
        />
        <MenuButton
          label="More for the party"
          className="quiet icon"
          entries={[
            { text: totals ? 'Hide the totals' : 'Show the totals of scores', run: () => setTotals(!totals) },
            ...(chosen
              ? [
                  {
                    text: 'Use every player character',
                    run: () => changeSettings('reset the party', { party: null }),
                  },
                ]
              : []),
          ]}
        >
          <Ellipsis aria-hidden />
        </MenuButton>
      </div>
      <div className="party-body">
        {others.length > 0 && (
          <div className="stack tight party-others">
            <h3 className="eyebrow">Others on the clock</h3>
            <div className="party-cards">
              {others.slice(0, count).map((character) => (
                <MemberCard key={character.id} character={character} member={false} />
              ))}
            </div>
          </div>
        )}
        {party.length === 0 ? (
          <p className="soft party-others">
            Nobody is in the party yet. Add someone by name above, or mark a sheet as a player character. The
            party joins an encounter in one step.
          </p>
        ) : (
          <PartyGrid party={shown} rows={rows} watched={watched} totals={totals} />
        )}
        {Math.max(party.length, others.length) > count && (
          <Button onClick={() => setCount(count + PAGE)}>Show more characters</Button>
        )}
      </div>
    </div>
  )
}
