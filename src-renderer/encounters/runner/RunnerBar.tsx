import { ORDER_NAMES, type Asks, type Fight } from '@shared/encounter/fight'
import { ArrowLeft, Ellipsis, Flag, FlaskConical, Hourglass, Keyboard, UserPlus } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { JoinedButton, JoinedMenu } from '../../fights/OfferButton'
import type { Running } from '../../fights/running'
import { campaign } from '../../state/campaign'
import { openPanel } from '../../state/panels'
import { openEncounter } from '../../state/view'
import { Button, IconButton } from '../../ui/Button'
import { Select, type Options } from '../../ui/fields'
import { Glyph } from '../../ui/Glyph'
import { MenuButton, type MenuEntry } from '../../ui/Menu'
import { encounterMenu } from '../encounter-menu'
import { timeMenu } from './time-menu'

const ASKS: Options<Asks> = [
  ['nobody', 'The app rolls'],
  ['players', 'Players roll their own'],
  ['everyone', 'Type every roll'],
]

interface BarProps extends Pick<Fight, 'round' | 'order' | 'asks'>, Pick<Running, 'send'> {
  encounterId: string
  name: string
  setAdding: (adding: boolean) => void
}

function menuOf(encounterId: string): MenuEntry[] {
  const encounter = campaign.get('encounter', encounterId)
  return encounter ? encounterMenu(encounter) : []
}

export const RunnerBar = memo(function RunnerBar(props: BarProps): ReactNode {
  const { encounterId, name, round, order, asks, send, setAdding } = props
  const skip = { text: 'Skip to the next round', run: () => send({ type: 'next-round', force: true }) }
  return (
    <div className="runner-bar">
      <IconButton
        label="All encounters"
        title="All encounters; this fight waits"
        icon={ArrowLeft}
        onClick={() => openEncounter(null)}
      />
      <h2 className="clip">{name}</h2>
      <b className="runner-round">Round {round}</b>
      <span className="soft grow clip">{ORDER_NAMES[order]} order</span>
      <Select
        label="Whose rolls are typed"
        value={asks}
        options={ASKS}
        onChange={(chosen) => send({ type: 'set-asks', asks: chosen })}
      />
      <JoinedButton
        look="quiet"
        icon={UserPlus}
        offer={{ label: 'Add', key: 'J', run: () => setAdding(true) }}
      />
      <JoinedMenu label="Time" className="quiet" keys="L" entries={[skip, ...timeMenu(send)]}>
        <Glyph icon={Hourglass} /> Time
      </JoinedMenu>
      <Button
        look="quiet"
        icon={FlaskConical}
        title="The odds for the rest of the fight"
        onClick={() => openPanel('from-here', { encounterId })}
      >
        From here
      </Button>
      <Button look="quiet" icon={Flag} onClick={() => openPanel('end-fight', { encounterId })}>
        End…
      </Button>
      <IconButton
        label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        icon={Keyboard}
        onClick={() => openPanel('keys', {})}
      />
      <MenuButton label="More" className="quiet icon" entries={() => menuOf(encounterId)}>
        <Glyph icon={Ellipsis} />
      </MenuButton>
    </div>
  )
})
