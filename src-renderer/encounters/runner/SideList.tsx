import { canRemoveSide } from '@shared/encounter/sides'
import { displayName } from '@shared/rules/sheet'
import { Trash2 } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { IconButton } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { AllegianceSelect } from '../AllegianceSelect'
import { TwinSideNotice } from '../TwinSideNotice'

export function SideList({ fight, send }: Running): ReactNode {
  return fight.sides.map((side, index) => (
    <Fragment key={side.id}>
      <div className="row side-row">
        <TextInput
          className="grow"
          label={`Name of side ${index + 1}`}
          value={side.name}
          onChange={(name) => send({ type: 'rename-side', sideId: side.id, name }, `side/${side.id}`)}
        />
        <AllegianceSelect
          sides={fight.sides}
          side={side}
          onChange={(allegiance) => send({ type: 'set-allegiance', sideId: side.id, allegiance })}
        />
        {canRemoveSide(fight, side) && (
          <IconButton
            label={`Remove the side ${displayName(side)}`}
            icon={Trash2}
            onClick={() => send({ type: 'remove-side', sideId: side.id })}
          />
        )}
      </div>
      <TwinSideNotice sides={fight.sides} side={side} />
    </Fragment>
  ))
}
