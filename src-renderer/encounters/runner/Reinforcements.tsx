import { displayName } from '@shared/rules/sheet'
import { Megaphone } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../ui/Button'
import type { Running } from './running'

/** One button for each group that is waiting. */
export function Reinforcements({ fight, send }: Running): ReactNode {
  const groups = new Map<string, { name: string; fighterIds: string[] }>()
  for (const { id, characterId, sideId, arrives, presence, sheet } of fight.fighters) {
    if (presence !== 'waiting') continue
    const key = JSON.stringify([characterId, sideId, arrives])
    groups.set(key, { name: displayName(sheet), fighterIds: [...(groups.get(key)?.fighterIds ?? []), id] })
  }
  return (
    groups.size > 0 && (
      <div className="row wrap">
        <span className="eyebrow">Reinforcements</span>
        {[...groups].map(([key, { name, fighterIds }], index) => (
          <Button
            key={key}
            small
            icon={Megaphone}
            keys={index === 0 ? 'K' : undefined}
            onClick={() => send({ type: 'call-in', fighterIds })}
          >
            Call {fighterIds.length > 1 && `${fighterIds.length} × `}
            {name}
          </Button>
        ))}
      </div>
    )
  )
}
