import './balance.css'
import type { Encounter } from '@shared/campaign/encounter'
import { RAREST_DANGER, type Dial } from '@shared/rehearsal/balance'
import type { Tactics } from '@shared/rehearsal/tactics'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign, useRecord, useRecords } from '../state/campaign'
import type { Panel } from '../state/panels'
import { Button } from '../ui/Button'
import { Dialog } from '../ui/Dialog'
import { NumberInput, Segments, Select, type Options } from '../ui/fields'
import { LineBalance, type Line } from './LineBalance'
import { TacticsChoice } from './TacticsChoice'

const DIALS: Options<Dial['by']> = [
  ['count', 'How many'],
  ['level', 'Power level'],
]

/** The players' own characters are not the GM's to change. */
function linesOf({ roster }: Encounter): Line[] {
  return roster.flatMap((entry, place) => {
    const character = campaign.get('character', entry.characterId)
    return character && character.role !== 'player' ? { place, entry, character } : []
  })
}

const hasCopies = ({ entry, character }: Line): boolean => character.role === 'extra' || entry.count > 1

/** The last side's largest gang, which is most often the one in question. */
function likeliest({ sides }: Encounter, lines: Line[]): Line | undefined {
  const side = ({ entry }: Line): number => sides.findIndex(({ id }) => id === entry.sideId)
  return lines.toSorted(
    (a, b) =>
      side(b) - side(a) || Number(hasCopies(b)) - Number(hasCopies(a)) || b.entry.count - a.entry.count,
  )[0]
}

function Balance({ encounter }: { encounter: Encounter }): ReactNode {
  useRecords('character')
  const lines = linesOf(encounter)
  const [place, setPlace] = useState(() => likeliest(encounter, lines)?.place)
  const [wanted, setWanted] = useState<Dial['by']>('count')
  const [tactics, setTactics] = useState<Tactics>('plain')
  const [oneIn, setOneIn] = useState(20)
  const line = lines.find((each) => each.place === place) ?? lines[0]
  if (!line)
    return <p className="soft">Balance varies an NPC or a gang of extras, and this encounter has none.</p>

  const by = hasCopies(line) ? wanted : 'level'
  const textOf = ({ entry, character }: Line): string =>
    `${displayName(character)}, of ${displayName(encounter.sides.find(({ id }) => id === entry.sideId) ?? entry)}`
  return (
    <div className="stack balance">
      <div className="row wrap">
        <Select
          label="Whom to vary"
          value={line.place}
          options={lines.map((each) => [each.place, textOf(each)])}
          onChange={setPlace}
        />
        {hasCopies(line) && <Segments label="What to vary" value={by} options={DIALS} onChange={setWanted} />}
        <span className="grow" />
        <TacticsChoice value={tactics} onChange={setTactics} />
      </div>
      <LineBalance
        key={`${line.place} ${by}`}
        encounter={encounter}
        line={line}
        by={by}
        tactics={tactics}
        danger={1 / oneIn}
      >
        <label className="row">
          A death in 1 fight of
          <NumberInput
            label="A death in 1 fight of"
            min={1}
            max={RAREST_DANGER}
            value={oneIn}
            onChange={setOneIn}
          />
        </label>
      </LineBalance>
    </div>
  )
}

export default function BalanceDialog({ encounterId, onClose }: Panel<'balance'>): ReactNode {
  const encounter = useRecord('encounter', encounterId)
  return (
    <Dialog
      title={encounter ? `Balance: ${displayName(encounter)}` : 'Balance'}
      size="large"
      footer={<Button onClick={onClose}>Done</Button>}
      onClose={onClose}
    >
      {encounter ? <Balance encounter={encounter} /> : <p>This encounter is no longer in the campaign.</p>}
    </Dialog>
  )
}
