import type { CampaignRecord, Change } from '@shared/campaign/records'
import { create } from 'zustand'
import { campaign } from './campaign'
import { notify } from './notices'
import { save } from './saving'

interface Gesture {
  label: string
  merge: string | null
  before: Map<string, CampaignRecord | undefined>
}

const stacks: Record<'undo' | 'redo', Gesture[]> = { undo: [], redo: [] }

/** What Undo and Redo would do; null where there is nothing. */
export const useUndoLabels = create<{ undo: string | null; redo: string | null }>(() => ({
  undo: null,
  redo: null,
}))

const showLabels = (): void =>
  useUndoLabels.setState({ undo: stacks.undo.at(-1)?.label ?? null, redo: stacks.redo.at(-1)?.label ?? null })

export function remember(label: string, { put, remove }: Change, merge: string | null): void {
  if (merge === null || stacks.undo.at(-1)?.merge !== merge)
    stacks.undo.push({ label, merge, before: new Map() })
  const before = stacks.undo.at(-1)?.before
  for (const id of [...put.map((record) => record.id), ...remove])
    if (!before?.has(id)) before?.set(id, campaign.find(id))
  stacks.redo = []
  showLabels()
}

function travel(from: 'undo' | 'redo', to: 'undo' | 'redo', done: string): void {
  const gesture = stacks[from].pop()
  if (!gesture) return
  const ids = [...gesture.before.keys()]
  stacks[to].push({
    label: gesture.label,
    merge: null,
    before: new Map(ids.map((id) => [id, campaign.find(id)])),
  })
  save({
    put: ids.flatMap((id) => gesture.before.get(id) ?? []),
    remove: ids.filter((id) => !gesture.before.get(id)),
  })
  showLabels()
  notify(`${done}: ${gesture.label}`)
}

export const undo = (): void => travel('undo', 'redo', 'Undone')
export const redo = (): void => travel('redo', 'undo', 'Redone')
