import type { Fighter } from '@shared/encounter/fighter'
import { sheetVersion } from '@shared/encounter/joining'
import { displayName } from '@shared/rules/sheet'
import { useMemo, type ReactNode } from 'react'
import { useRecord } from '../../state/campaign'
import { Button } from '../../ui/Button'
import type { Running } from './running'

function LibraryUpdate({
  copies,
  send,
}: Pick<Running, 'send'> & { copies: [Fighter, ...Fighter[]] }): ReactNode {
  const { characterId } = copies[0]
  const sheet = useRecord('character', characterId)
  const version = useMemo(() => sheet && sheetVersion(sheet), [sheet])
  if (!sheet || copies.every((fighter) => fighter.sheetVersion === version)) return null
  return (
    <div className="callout select-tone row wrap">
      <p className="grow">{displayName(sheet)} has changed in the library. An update keeps their wounds.</p>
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
}

export function LibraryUpdates({ fight, send }: Running): ReactNode {
  const byCharacter = new Map<string, [Fighter, ...Fighter[]]>()
  for (const fighter of fight.fighters) {
    byCharacter.set(fighter.characterId, [fighter, ...(byCharacter.get(fighter.characterId) ?? [])])
  }
  return [...byCharacter].map(([id, copies]) => <LibraryUpdate key={id} copies={copies} send={send} />)
}
