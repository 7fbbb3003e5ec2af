import { ChangeSet, type ChangeSpec } from '@codemirror/state'
import { sharedEnds } from '@shared/campaign/record-index'
import { diffLines } from 'diff'

/** Two texts that differ by more lines than this are not worth matching up. */
const MOST_LINES = 200

function narrowed(from: number, before: string, after: string): ChangeSpec {
  const [head, tail] = sharedEnds(before, after)
  return {
    from: from + head,
    to: from + before.length - tail,
    insert: after.slice(head, after.length - tail),
  }
}

/** Small changes that make one text into another, so that the caret and the scroll stay with their words. */
export function changesFromTo(before: string, after: string): ChangeSet {
  if (before === after) return ChangeSet.empty(before.length)
  const parts = diffLines(before, after, { maxEditLength: MOST_LINES })
  if (!parts) return ChangeSet.of(narrowed(0, before, after), before.length)
  const changes: ChangeSpec[] = []
  let [at, gone, come] = [0, '', '']
  for (const { value, added, removed } of [...parts, { value: '', added: false, removed: false }]) {
    if (added) come += value
    else if (removed) gone += value
    else {
      if (gone || come) changes.push(narrowed(at, gone, come))
      at += gone.length + value.length
      gone = come = ''
    }
  }
  return ChangeSet.of(changes, before.length)
}
