import { renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { lineOf } from '@shared/campaign/file/format'
import type { Desk } from '../../../src-main/campaigns/desk-contract'
import type { RecordLines } from '../../../src-main/campaigns/record-lines'
import { randomName } from '../../../src-main/campaigns/writer'

/** Puts another computer's file in place, with one new line of history. Gives that line's id once it has been merged. */
export async function mergeFromElsewhere(desk: Desk, file: string): Promise<string | undefined> {
  const mine = desk.campaign() as RecordLines
  const theirs = mine.copy()
  const id = randomName()
  const line = lineOf({ kind: 'history', id, characterId: 'ana', at: 0, about: 'other', text: id })
  theirs.lineage.id = mine.lineage.id
  theirs.apply({ put: [line], remove: [], by: { [id]: Date.now() } })
  const download = join(dirname(file), '..', 'download')
  writeFileSync(download, [...theirs.snapshot()].join(''))
  renameSync(download, file)
  await desk.flush()
  return mine.find(id)?.id
}
