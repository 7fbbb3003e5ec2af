import type { Note } from '@shared/campaign/note'
import type { CampaignReader } from '@shared/campaign/records'
import { firstFew } from '@shared/numbers'
import { namesLetSlip } from '@shared/player/secrets'
import { isSame } from '@shared/same'
import { memo, type ReactNode } from 'react'
import { useCampaign } from '../state/campaign'

const MOST_NAMED = 3

/** Handouts, and characters' descriptions. */
export interface PlayerText {
  notes?: Note[]
  describedIds?: string[]
}

export function slipsIn({ notes = [], describedIds = [] }: PlayerText, reader: CampaignReader): string[] {
  const described = describedIds.flatMap((id) => reader.get('character', id) ?? [])
  return namesLetSlip(notes, reader, described)
}

/** Warns where the text would tell the players a secret name. Memoised: reading it all is slow. */
export const SlipNotice = memo(function SlipNotice(text: PlayerText): ReactNode {
  const names = useCampaign((reader) => firstFew(slipsIn(text, reader), MOST_NAMED))
  if (!names) return null
  return (
    <p className="callout warn-tone small-print">
      The players would read the real name of {names}, whom an encounter hides or disguises.
    </p>
  )
}, isSame)
