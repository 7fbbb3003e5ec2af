import { counted, megabytes } from '@shared/numbers'
import { unusedPictures } from '@shared/pictures/uses'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { told } from '../state/desk'
import { notify } from '../state/notices'

/** Undo brings back the records, and the main process then their files, from this computer's copies. */
export async function removeUnusedPictures(): Promise<void> {
  const unused = unusedPictures(campaign)
  if (!commit('remove unused pictures', { remove: unused.map(({ id }) => id) })) return
  const files = unused.map(({ file }) => file)
  const removed = await told(bridge.call('pictures:tidy', files))
  if (!removed) return
  const count = Math.max(removed.count, unused.length)
  const size = removed.bytes >= 2 ** 20 ? ` (${megabytes(removed.bytes)})` : ''
  const undo = unused.length > 0 ? ' Undo takes it back.' : ''
  notify(
    count > 0
      ? `Removed ${counted(count, 'unused picture')}${size}.${undo}`
      : 'There are no unused pictures.',
  )
}
