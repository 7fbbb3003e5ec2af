import { sheetVersion } from '@shared/encounter/joining'
import { displayName } from '@shared/rules/sheet'
import { memo, useMemo, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { useRecord } from '../../state/campaign'
import { Button } from '../../ui/Button'

interface UpdateProps extends Pick<Running, 'send'> {
  characterId: string
  /** That of the character's copies in the fight; null where they differ. */
  copied: number | null
}

const LibraryUpdate = memo(function LibraryUpdate({ characterId, copied, send }: UpdateProps): ReactNode {
  const sheet = useRecord('character', characterId)
  const version = useMemo(() => sheet && sheetVersion(sheet), [sheet])
  if (!sheet || copied === version) return null
  return (
    <div className="callout select-tone row wrap">
      <p className="grow">
        {displayName(sheet)} has changed in the library. An update keeps their wounds, but not scores or
        weapons edited here.
      </p>
      <Button small onClick={() => send({ type: 'update-sheet', characterId, sheet, accept: true })}>
        Update
      </Button>
      <Button
        small
        look="quiet"
        onClick={() => send({ type: 'update-sheet', characterId, sheet, accept: false })}
      >
        Keep as is
      </Button>
    </div>
  )
})

export function LibraryUpdates({ fight, send }: Running): ReactNode {
  const versions = new Map<string, number | null>()
  for (const { characterId, sheetVersion: own } of fight.fighters)
    versions.set(characterId, !versions.has(characterId) || versions.get(characterId) === own ? own : null)
  return [...versions].map(([id, copied]) => (
    <LibraryUpdate key={id} characterId={id} copied={copied} send={send} />
  ))
}
