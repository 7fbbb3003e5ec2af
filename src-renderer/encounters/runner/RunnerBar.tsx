import type { Encounter } from '@shared/campaign/encounter'
import { ORDER_NAMES, type Asks } from '@shared/encounter/fight'
import { displayName } from '@shared/rules/sheet'
import { ArrowLeft, Ellipsis, Flag, Hourglass, Keyboard, UserPlus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { openPanel } from '../../state/panels'
import { openEncounter } from '../../state/view'
import { Button, IconButton } from '../../ui/Button'
import { Select, type Options } from '../../ui/fields'
import { Glyph } from '../../ui/Glyph'
import { MenuButton } from '../../ui/Menu'
import { encounterMenu } from '../encounter-menu'
import { AddFighters } from './AddFighters'
import type { Running } from './running'
import { timeMenu } from './time-menu'

const ASKS: Options<Asks> = [
  ['nobody', 'The app rolls'],
  ['players', 'Players roll their own'],
  ['everyone', 'Type every roll'],
]

export function RunnerBar({ encounter, ...running }: Running & { encounter: Encounter }): ReactNode {
  const { fight, send } = running
  const [adding, setAdding] = useState(false)
  const skip = { text: 'Skip to the next round', run: () => send({ type: 'next-round', force: true }) }
  return (
    <div className="runner-bar">
      <IconButton
        label="All encounters"
        title="All encounters; this fight waits"
        icon={ArrowLeft}
        onClick={() => openEncounter(null)}
      />
      <h2 className="clip">{displayName(encounter)}</h2>
      <b className="runner-round">Round {fight.round}</b>
      <span className="soft grow clip">{ORDER_NAMES[fight.order]} order</span>
      <Select
        label="Whose rolls are typed"
        value={fight.asks}
        options={ASKS}
        onChange={(asks) => send({ type: 'set-asks', asks })}
      />
      <Button look="quiet" icon={UserPlus} keys="J" onClick={() => setAdding(true)}>
        Add
      </Button>
      <MenuButton label="Time" className="quiet" keys="L" entries={[skip, ...timeMenu(running)]}>
        <Glyph icon={Hourglass} /> Time
      </MenuButton>
      <Button look="quiet" icon={Flag} onClick={() => openPanel('end-fight', { encounterId: encounter.id })}>
        End…
      </Button>
      <IconButton
        label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        icon={Keyboard}
        onClick={() => openPanel('keys', {})}
      />
      <MenuButton label="More" className="quiet icon" entries={encounterMenu(encounter)}>
        <Glyph icon={Ellipsis} />
      </MenuButton>
      {adding && <AddFighters {...running} onClose={() => setAdding(false)} />}
    </div>
  )
}
