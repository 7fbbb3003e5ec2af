import type { Note } from '@shared/campaign/note'
import { firstFew } from '@shared/numbers'
import { namesLetSlip } from '@shared/player/secrets'
import type { ReactNode } from 'react'
import { useCampaign } from '../state/campaign'

const MOST_NAMED = 3

/** Warns where handouts would tell the players a name that is being kept from them. */
export function SlipNotice({ notes }: { notes: Note[] }): ReactNode {
  const names = useCampaign((reader) => firstFew(namesLetSlip(notes, reader), MOST_NAMED))
  if (!names) return null
  return (
    <p className="callout warn-tone small-print">
      The players would read the real name of {names}, whom an encounter hides or disguises.
    </p>
  )
}
