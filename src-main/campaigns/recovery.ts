import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import type { Failure } from '@shared/ipc/campaign-calls'
import { causeOf, isGone, nothing } from '../files/faults'
import type { Home } from './home'
import { readLines } from './read-file'
import type { RecordLines } from './record-lines'

/** Each is read in full to be sure that it opens. The rest are in Backups once the campaign is back. */
const BACKUPS_OFFERED = 6

/** A backup of a campaign whose file would not open; with null, what is left of that file. */
export function readWayBack(home: Home, backupId: string | null): Promise<RecordLines> {
  const path = backupId === null ? home.path : home.backups.pathOf(backupId)
  return readLines(path, { salvage: backupId === null })
}

export async function describeFailure(home: Home, error: unknown): Promise<Failure> {
  const fault = error instanceof UnreadableCampaign ? error.fault : null
  const ways: Failure['ways'] = []
  // A file that is only locked, or from a newer app, needs no replacing.
  if (fault === null ? isGone(error) : fault !== 'newer')
    for (const backup of await home.backups.list()) {
      const lines = await readWayBack(home, backup.id).catch(nothing)
      if (lines && ways.push({ backup, characters: lines.ofKind('character').length }) === BACKUPS_OFFERED)
        break
    }
  const left = fault === 'incomplete' ? await readWayBack(home, null).catch(nothing) : null
  if (left) ways.push({ backup: null, characters: left.ofKind('character').length })
  return { path: home.path, message: causeOf(error), ways }
}
