import { isSame } from '@shared/campaign/file/changed-fields'
import type { Note } from '@shared/campaign/note'
import { firstFew } from '@shared/numbers'
import { namesLetSlip } from '@shared/player/secrets'
import { memo, type ReactNode } from 'react'
import { useCampaign } from '../state/campaign'

const MOST_NAMED = 3

/** Warns where handouts or descriptions would tell the players a secret name. Memoised: reading them all is slow. */
export const SlipNotice = memo(function SlipNotice({
  notes = [],
  describedIds = [],
}: {
  notes?: Note[]
  describedIds?: string[]
}): ReactNode {
  const names = useCampaign((reader) => {
    const described = describedIds.flatMap((id) => reader.get('character', id) ?? [])
    return firstFew(namesLetSlip(notes, reader, described), MOST_NAMED)
  })
  if (!names) return null
  return (
    <p className="callout warn-tone small-print">
      The players would read the real name of {names}, whom an encounter hides or disguises.
    </p>
  )
}, isSame)
