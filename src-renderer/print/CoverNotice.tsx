import { coversIn } from '@shared/player/covers'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { campaign } from '../state/campaign'

const NAMED = 3

/** Says which of the chosen characters the player edition leaves out or renames, so that neither is a surprise. */
export function CoverNotice({ characterIds }: { characterIds: string[] }): ReactNode {
  const coverOf = coversIn(campaign)
  const lines = characterIds
    .flatMap((id) => campaign.get('character', id) ?? [])
    .flatMap((character) => {
      const { hidden, alias } = coverOf(character)
      if (hidden) return `${displayName(character)} is hidden, and left out.`
      return alias ? `${displayName(character)} prints as ${alias}.` : []
    })
  if (lines.length === 0) return null
  return (
    <p className="callout warn-tone small-print">
      {lines.slice(0, NAMED).join(' ')} {lines.length > NAMED && `And ${lines.length - NAMED} more.`}
    </p>
  )
}
