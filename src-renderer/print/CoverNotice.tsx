import type { Encounter } from '@shared/campaign/encounter'
import { Refused } from '@shared/encounter/refusal'
import { labelOf } from '@shared/encounter/roster'
import { coversIn, type Cover } from '@shared/player/covers'
import { fightToPrint } from '@shared/print/printed-encounter'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { campaign } from '../state/campaign'

const NAMED = 3

function fateOf({ hidden, alias }: Cover): string | null {
  if (hidden) return 'is hidden, and left out'
  return alias.trim() ? `prints as ${alias}` : null
}

/** Copies of a character that share a fate are told once. */
function inEncounter(encounter: Encounter): string[] {
  try {
    const fight = fightToPrint(encounter, campaign)
    const covered = fight.fighters.flatMap((fighter) => {
      const fate = fighter.presence === 'waiting' ? 'is still to arrive, and left out' : fateOf(fighter)
      return fate ? { fighter, fate } : []
    })
    return covered.map(({ fighter, fate }) => {
      const copies = covered.filter(
        (other) => other.fate === fate && other.fighter.characterId === fighter.characterId,
      ).length
      return `${copies > 1 ? `${displayName(fighter.sheet)} (× ${copies})` : labelOf(fight, fighter)} ${fate}.`
    })
  } catch (error) {
    // The preview says why such an encounter cannot be printed.
    if (error instanceof Refused) return []
    throw error
  }
}

/** Says whom the player edition leaves out or renames, so that neither is a surprise. */
export function CoverNotice({
  characterIds,
  encounterIds,
}: Record<'characterIds' | 'encounterIds', string[]>): ReactNode {
  const coverOf = coversIn(campaign)
  const lines = [
    ...new Set([
      ...encounterIds.flatMap((id) => campaign.get('encounter', id) ?? []).flatMap(inEncounter),
      ...characterIds
        .flatMap((id) => campaign.get('character', id) ?? [])
        .flatMap((character) => {
          const fate = fateOf(coverOf(character))
          return fate ? `${displayName(character)} ${fate}.` : []
        }),
    ]),
  ]
  if (lines.length === 0) return null
  return (
    <p className="callout warn-tone small-print">
      {lines.slice(0, NAMED).join(' ')} {lines.length > NAMED && `And ${lines.length - NAMED} more.`}
    </p>
  )
}
