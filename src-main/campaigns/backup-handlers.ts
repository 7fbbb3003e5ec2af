import { dirname, join } from 'node:path'
import type { Backup } from '@shared/ipc/campaign-calls'
import type { Handlers } from '@shared/ipc/contract'
import { failAs } from '../files/faults'
import { compare, restoring } from './compare'
import { conflictedCopies } from './conflicted-copies'
import type { Home } from './home'
import type { OpenCampaign } from './open-campaign'
import { newQueue } from './queue'
import { readLines } from './read-file'
import type { RecordLines } from './record-lines'

const versionsOf = async (home: Home): Promise<Backup[]> => [
  ...(await conflictedCopies(home.path)),
  ...(await home.backups.list()),
]

async function readVersion(home: Home, id: string): Promise<RecordLines> {
  const version = (await versionsOf(home)).find((offered) => offered.id === id)
  if (!version) throw new Error('That backup is no longer there.')
  const path = version.reason === 'copy' ? join(dirname(home.path), id) : home.backups.pathOf(id)
  return readLines(path).catch(failAs('This backup cannot be read.'))
}

export function backupHandlers(
  current: () => OpenCampaign,
): Handlers<'backups:list' | 'backups:make' | 'backups:compare' | 'backups:restoring'> {
  // A version takes several times its size in memory while it is read, so only one is read at a time.
  const queue = newQueue()
  let lastAsked = ''
  return {
    'backups:list': () => versionsOf(current().home),
    'backups:make': (reason) =>
      current()
        .backUp(reason)
        .then(() => null),
    'backups:compare': (id) => {
      const campaign = current()
      lastAsked = id
      return queue(async () => {
        if (id !== lastAsked) throw new Error('Another backup has been chosen since.')
        return compare(await readVersion(campaign.home, id), campaign.lines)
      })
    },
    'backups:restoring': async ({ id, ids }) => {
      const campaign = current()
      const backup = await queue(() => readVersion(campaign.home, id))
      await campaign.backUp('restore')
      return restoring(backup, campaign.lines, ids)
    },
  }
}
