import { blastTest, peopleLeft } from '@shared/encounter/crowds'
import type { Crowd } from '@shared/encounter/fight'
import { Users } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { Button } from '../../ui/Button'
import { NumberInput } from '../../ui/fields'
import type { MenuEntry } from '../../ui/Menu'
import { damageChance } from '../turn/brief-odds'
import { crushEntries, SceneryRow } from './SceneryRow'

const USUAL_BLAST = 16

function crowdMenu(running: Running, crowd: Crowd, askForBlast: () => void): MenuEntry[] {
  const { send } = running
  const { id: crowdId, casualties } = crowd
  const isGone = peopleLeft(crowd) === 0
  return [
    ...(isGone ? [] : crushEntries(running, crowd)),
    // By then the menu has handed the focus back.
    { text: 'Caught in a blast…', disabled: isGone, run: () => setTimeout(askForBlast) },
    {
      text: 'One casualty more',
      disabled: isGone,
      run: () => send({ type: 'set-casualties', crowdId, casualties: casualties + 1 }),
    },
    {
      text: 'One casualty fewer',
      disabled: casualties === 0,
      run: () => send({ type: 'set-casualties', crowdId, casualties: casualties - 1 }),
    },
    { text: 'Remove from the fight', danger: true, run: () => send({ type: 'remove-crowd', crowdId }) },
  ]
}

function BlastForm({
  fight,
  send,
  crowd,
  onDone,
}: Running & { crowd: Crowd; onDone: () => void }): ReactNode {
  const [rating, setRating] = useState(USUAL_BLAST)
  return (
    <form
      className="row wrap roster-blast"
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
      onSubmit={(event) => {
        event.preventDefault()
        if (send({ type: 'blast', crowdId: crowd.id, rating })) onDone()
      }}
    >
      <label className="row small-print">
        Wound
        <NumberInput autoFocus label="Wound rating of the blast" value={rating} onChange={setRating} />
      </label>
      <Button small type="submit">
        Roll: {damageChance(fight, blastTest(rating, crowd), crowd)}
      </Button>
    </form>
  )
}

export function Crowds(running: Running): ReactNode {
  const { fight } = running
  const [blastedId, setBlastedId] = useState<string | null>(null)
  return (
    fight.crowds.length > 0 && (
      <ul className="plain-list roster-structures" aria-label="Crowds">
        {fight.crowds.map((crowd) => (
          <SceneryRow
            key={crowd.id}
            fight={fight}
            thing={crowd}
            icon={Users}
            entries={crowdMenu(running, crowd, () => setBlastedId(crowd.id))}
          >
            {blastedId === crowd.id && (
              <BlastForm {...running} crowd={crowd} onDone={() => setBlastedId(null)} />
            )}
          </SceneryRow>
        ))}
      </ul>
    )
  )
}
