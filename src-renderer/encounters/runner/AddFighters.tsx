import { MapLine } from '../map/MapLine'
import { partyOf } from '@shared/campaign/lookups'
import type { CampaignRecord } from '@shared/campaign/records'
import { recruitOf } from '@shared/fights/start-fight'
import type { Wanted } from '@shared/library/roster-entry'
import { displayName } from '@shared/rules/sheet'
import { Users } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { play } from '../../fights/gesture'
import type { Running } from '../../fights/running'
import { campaign } from '../../state/campaign'
import { Button } from '../../ui/Button'
import { Drawer } from '../../ui/Drawer'
import { Check, Segments } from '../../ui/fields'
import { CrowdAdder } from '../CrowdAdder'
import { MOST_SIDES } from '../fighter/sides'
import { FighterPicker } from '../FighterPicker'
import { StructureAdder } from '../StructureAdder'
import { SideAdder } from './SideAdder'
import { SideList } from './SideList'

export function AddFighters({
  encounterId,
  fight,
  send,
  onClose,
}: Running & { encounterId: string; onClose: () => void }): ReactNode {
  const [chosenId, setSideId] = useState<string>()
  const sideId = (fight.sides.find(({ id }) => id === chosenId) ?? fight.sides.at(-1))?.id ?? ''
  const [partySide] = fight.sides
  const [inReserve, setInReserve] = useState(false)
  const [hidden, setHidden] = useState(false)
  const [wantsCrowd, setWantsCrowd] = useState(false)
  const absent = partyOf(campaign).filter(
    ({ id }) => !fight.fighters.some(({ characterId }) => characterId === id),
  )
  const add = (wanted: Wanted[], side: string, added?: CampaignRecord[]): boolean => {
    const arrives = inReserve ? 'called' : 'start'
    const recruits = wanted.map(({ character, count }) =>
      recruitOf(character, side, { count, arrives, hidden }),
    )
    const isAdded = play(encounterId, { type: 'add', recruits }, { added })
    if (isAdded) onClose()
    return isAdded
  }
  return (
    <Drawer title="Add to the fight" onClose={onClose}>
      <div className="stack">
        <div>
          <Segments
            label="Side"
            value={sideId}
            options={fight.sides.map((side) => [side.id, displayName(side)])}
            onChange={setSideId}
          />
        </div>
        <div className="row wrap">
          <Check label="Wait until called" value={inReserve} onChange={setInReserve} />
          <Check label="Hidden from players" value={hidden} onChange={setHidden} />
        </div>
        <FighterPicker
          autoFocus
          label="Who joins"
          onPick={(wanted, _, added) => add(wanted, sideId, added)}
        />
        <p className="soft small-print">
          A newcomer rolls at once, and acts this round if that moment is still to come.
        </p>
        {absent.length > 0 && partySide && (
          <Button
            icon={Users}
            onClick={() =>
              add(
                absent.map((character) => ({ character, count: 1 })),
                partySide.id,
              )
            }
          >
            Add the party ({absent.length}) to {displayName(partySide)}
          </Button>
        )}
        <h3 className="eyebrow">Sides</h3>
        <div className="stack tight">
          <SideList fight={fight} send={send} />
          {fight.sides.length < MOST_SIDES && <SideAdder send={send} onAdded={setSideId} />}
        </div>
        <h3 className="eyebrow">Scenery</h3>
        <StructureAdder onAdd={(structure) => send({ ...structure, type: 'add-structure' })} />
        {wantsCrowd ? (
          <CrowdAdder autoFocus onAdd={(crowd) => send({ ...crowd, type: 'add-crowd' })} />
        ) : (
          <div>
            <Button look="quiet" icon={Users} onClick={() => setWantsCrowd(true)}>
              Add a crowd of bystanders
            </Button>
          </div>
        )}
        <h3 className="eyebrow">Map</h3>
        <MapLine map={fight.map} onChange={(map) => send({ type: 'set-map', map })} />
      </div>{' '}
    </Drawer>
  )
}
