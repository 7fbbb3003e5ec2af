import { logIds } from '@shared/campaign/log'
import { useEffect } from 'react'
import { useCampaign } from '../../state/campaign'
import { letGoOfLog, recallLog } from '../../state/old-log'

/** More than Undo can take back plus those shown, so that undoing never needs an entry that was let go of. */
const HELD = 250

/** Keeps a fight's entries from `first` on in the window, and lets go of those long before. */
export function useHeldLog(encounterId: string, first: number, logLength: number): void {
  const lacking = useCampaign((reader) =>
    logIds(encounterId, first, logLength).some((id) => !reader.get('log', id)),
  )
  useEffect(() => {
    if (lacking) void recallLog(logIds(encounterId, first, logLength))
    letGoOfLog(encounterId, Math.min(first, logLength - HELD))
  }, [encounterId, first, logLength, lacking])
}
