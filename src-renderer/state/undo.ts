import { hasPage } from '@shared/campaign/kinds'
import type { Change } from '@shared/campaign/records'
import { displayName } from '@shared/rules/sheet'
import { create } from 'zustand'
import { campaign } from './campaign'
import { changeOf, firstStale, reversed, stepsOf, type Gesture, type Step } from './gesture'
import { notify } from './notices'
import { save } from './saving'
import { StoredGestures } from './stored-gestures'
import { openCharacter, selectedIn, useView, type View } from './view'

type Direction = 'undo' | 'redo'

const MOST_GESTURES = 200

/** In both, the next to be taken is the last. */
let stacks: Record<Direction, Gesture[]> = { undo: [], redo: [] }
let stored: StoredGestures | null = null
/** The key under which the last gesture can still grow. */
let merging: string | null = null
let lastSerial = 0

export const lastGesture = (): number | undefined => stacks.undo.at(-1)?.serial

/** What Undo and Redo would do; null where there is nothing. */
export const useUndoLabels = create<Record<Direction, string | null>>(() => ({ undo: null, redo: null }))

function showLabels(): void {
  const labels = {
    undo: stacks.undo.at(-1)?.label ?? null,
    redo: stacks.redo.at(-1)?.label ?? null,
  }
  const shown = useUndoLabels.getState()
  if (labels.undo !== shown.undo || labels.redo !== shown.redo) useUndoLabels.setState(labels)
}

/** For a new campaign, whose path may have been another's. */
export function forgetHistory(key: string | null): void {
  stored?.clear()
  void loadHistory(key)
}

/** Takes up the history of the campaign with this key. */
export async function loadHistory(key: string | null): Promise<void> {
  const own = (stored = key === null ? null : new StoredGestures(key))
  stacks = { undo: [], redo: [] }
  merging = null
  showLabels()
  const gestures = (await own?.load()) ?? []
  if (own !== stored) return
  // The GM may have been quicker than the database.
  const fresh = new Set([...stacks.undo, ...stacks.redo].map(({ serial }) => serial))
  const earlier = gestures.filter(({ serial }) => !fresh.has(serial))
  const undone = earlier.filter((gesture) => gesture.undone).reverse()
  stacks.undo.unshift(...earlier.filter((gesture) => !gesture.undone))
  if (fresh.size === 0) stacks.redo = undone
  else own?.drop(undone)
  lastSerial = Math.max(lastSerial, gestures.at(-1)?.serial ?? 0)
  showLabels()
}

/** Call before the change is shown. */
export function remember(
  label: string,
  change: Change,
  merge: string | null,
  view: View = useView.getState(),
): void {
  const last = stacks.undo.at(-1)
  const grows = merge !== null && merge === merging && last?.steps && !firstStale(last.steps, campaign.find)
  const steps = stepsOf(change, campaign.find, grows ? last.steps : [])
  if (steps.length === 0) return
  if (grows) stacks.undo.pop()
  const serial = grows ? last.serial : (lastSerial = Math.max(Date.now(), lastSerial + 1))
  const gesture = { serial, label, undone: false, view, steps }
  stacks.undo.push(gesture)
  merging = merge
  const forgotten = [...stacks.redo.splice(0), ...stacks.undo.splice(0, stacks.undo.length - MOST_GESTURES)]
  stored?.drop(forgotten)
  stored?.put(gesture)
  showLabels()
}

function nameOf({ before, after }: Step): string {
  const record = after ?? before
  return record && hasPage(record) ? `“${displayName(record)}”` : 'what it touched'
}

/** Goes back to where the gesture was made, if what it changed is shown there. */
function goBackTo({ view }: Gesture, steps: Step[]): void {
  const selected = selectedIn(view)
  const isShown = selected === undefined || steps.some(({ id, after }) => id === selected && after)
  if (!isShown) return
  useView.setState(view)
  // The library's table shows a change to many, but would hide one on a sheet.
  const characters = steps.filter(({ after }) => after?.kind === 'character')
  if (view.screen === 'characters' && characters.length === 1) openCharacter(view.characterId)
}

function take(direction: Direction, gesture: Gesture): void {
  stacks[direction].pop()
  merging = null
  const steps = gesture.steps && (direction === 'undo' ? gesture.steps : reversed(gesture.steps))
  const stale = steps && firstStale(steps, campaign.find)
  if (!steps || stale) {
    const reason = stale ? `${nameOf(stale)} has changed since` : 'this computer no longer has its record'
    notify(
      `Cannot ${direction} “${gesture.label}”: ${reason}. Nothing was changed, and that step is skipped.`,
      'warning',
    )
    stored?.drop([gesture])
  } else {
    // A record is selected only after it is made, so it is the view of the undoing that shows it.
    const view = steps.some(({ id, before }) => !before && id === selectedIn(useView.getState()))
      ? useView.getState()
      : gesture.view
    const taken = { ...gesture, view, undone: direction === 'undo' }
    stacks[direction === 'undo' ? 'redo' : 'undo'].push(taken)
    stored?.put(taken)
    save(changeOf(reversed(steps)))
    goBackTo(gesture, reversed(steps))
    notify(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${gesture.label}`)
  }
  showLabels()
}

function travel(direction: Direction): void {
  const gesture = stacks[direction].at(-1)
  if (!gesture) return
  if (gesture.steps || !stored) return take(direction, gesture)
  const serial = lastSerial
  const own = stored
  void own.stepsOf(gesture).then((steps) => {
    // A new gesture overtakes the request; a second request waiting on the same steps moves on to the next.
    if (own !== stored || serial !== lastSerial) return
    if (stacks[direction].at(-1) === gesture) take(direction, { ...gesture, steps })
    else travel(direction)
  })
}

export const undo = (): void => travel('undo')
export const redo = (): void => travel('redo')
