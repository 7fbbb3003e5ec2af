import { hasPage, KINDS, PAGE_KINDS } from '@shared/campaign/kinds'
import type { Picture } from '@shared/campaign/picture'
import type { Kind } from '@shared/campaign/records'
import { importRecords, type Choice } from '@shared/exchange/adopt/import-records'
import { counted, withAnd } from '@shared/numbers'
import { dataUrlOf } from '../pictures/scale'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { backUpNow, useDesk } from '../state/desk'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import { openRecord } from '../state/view'
import type { Progress, ReadSource } from './import-worker'

/** `2 characters and 30 notes`; empty for none. */
export function countedKinds(records: readonly { kind: Kind }[]): string {
  const counts = [...PAGE_KINDS, 'picture' as const].flatMap((kind) => {
    const { length } = records.filter((record) => record.kind === kind)
    return length > 0 ? counted(length, KINDS[kind].noun) : []
  })
  return withAnd(counts)
}

interface Watch {
  signal: AbortSignal
  progress: (progress: Progress) => void
}

async function storePictures(
  pictures: Picture[],
  read: ReadSource[],
  key: string,
  watch: Watch,
): Promise<void> {
  const blobs = new Map(read.flatMap((source) => [...(source.pictures ?? [])]))
  for (const [done, { file, name }] of pictures.entries()) {
    const blob = blobs.get(file)
    if (watch.signal.aborted) return
    // Without its bytes, another campaign's picture is filled in from this computer's copy, if there is one.
    if (!blob) continue
    blobs.delete(file)
    watch.progress({ done, of: pictures.length })
    const dataUrl = await dataUrlOf(blob).catch((cause: unknown) => {
      throw new Error(`${name} has gone or has changed. Choose the files again.`, { cause })
    })
    const result = await bridge.call('pictures:store', {
      key,
      name,
      base64: dataUrl.slice(dataUrl.indexOf(',') + 1),
    })
    if (!result.ok) throw new Error(result.message)
  }
}

/** The campaign changes only at the very end, in one commit, so cancelling leaves it as it was. */
export async function bringIn(choices: Choice[], read: ReadSource[], watch: Watch): Promise<void> {
  const { key } = useDesk.getState()
  await backUpNow('import')
  if (key === null) return
  const put = importRecords(choices, campaign, newId)
  await storePictures(
    put.filter((record) => record.kind === 'picture'),
    read,
    key,
    watch,
  )
  if (watch.signal.aborted || key !== useDesk.getState().key) return
  const what = countedKinds(put)
  if (!what) return notify('There was nothing new to import.')
  if (!commit(`import ${what}`, { put })) return
  const first = put.find(hasPage)
  if (first) openRecord(first.kind, first.id)
  notify(`Imported ${what}. One Undo takes it all back.`)
}
