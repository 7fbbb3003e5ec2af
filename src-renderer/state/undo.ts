import { hasPage } from '@shared/campaign/kinds'
import type { Change } from '@shared/campaign/records'
import { displayName } from '@shared/rules/sheet'
import { isSame } from '@shared/same'
import { create } from 'zustand'
import { campaign } from './campaign'
import { changeOf, firstStale, reversed, stepsOf, type Gesture, type Step } from './gesture'
import { notify } from './notices'
import { save } from './saving'
import { StoredGestures } from './stored-gestures'
import { noteChange, visitKey } from './typing'
import { openCharacter, selectedIn, useView, type View } from './view'

type Direction = 'undo' | 'redo'

const MOST_GESTURES = 200

/** In both, the next to be taken is the last. */
let stacks: Record<Direction, Gesture[]> = { undo: [], redo: [] }
let stored: StoredGestures | null = null
/** The key under which the last gesture can still grow. */
let merging: string | null = null
let lastSerial = 0
/** The latest that the main process has taken. A gesture that grows is a new object with the same serial. */
let lastSaved: Gesture | undefined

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

/** The last gesture, if a change with this merge key would be more of it. */
function growing(merge: string | null): Required<Gesture> | undefined {
  const last = stacks.undo.at(-1)
  if (merge === null || merge !== merging || !last?.steps) return undefined
  return firstStale(last.steps, campaign.find) ? undefined : { ...last, steps: last.steps }
}

/** The ids of the records that have been renamed in the gesture which this merge key continues. */
export function renamedSoFar(merge: string | null): Set<string> {
  const renamed = growing(merge)?.steps.filter(
    ({ before, after }) => before && after && hasPage(before) && hasPage(after) && before.name !== after.name,
  )
  return new Set(renamed?.map(({ id }) => id))
}

function forget(gesture: Gesture): void {
  stacks.undo = stacks.undo.filter(({ serial }) => serial !== gesture.serial)
  stored?.drop([gesture])
  merging = null
  showLabels()
}

/** Some limits, such as the campaign's size, are known only to the main process. What it refuses leaves no step. */
function settle(gesture: Gesture, isSaved: boolean): void {
  if (isSaved) lastSaved = gesture
  const place = stacks.undo.indexOf(gesture)
  if (isSaved || place < 0) return
  if (lastSaved?.serial !== gesture.serial) return forget(gesture)
  stacks.undo[place] = lastSaved
  stored?.put(lastSaved)
}

const nextSerial = (): number => (lastSerial = Math.max(Date.now(), lastSerial + 1))

function push(gesture: Gesture, merge: string | null): void {
  stacks.undo.push(gesture)
  merging = merge
  const forgotten = [...stacks.redo.splice(0), ...stacks.undo.splice(0, stacks.undo.length - MOST_GESTURES)]
  stored?.drop(forgotten)
  stored?.put(gesture)
  showLabels()
}

/** For a gesture that the main process has made and saved. */
export function rememberSteps(label: string, steps: Step[]): void {
  push({ serial: nextSerial(), label, undone: false, view: useView.getState(), steps }, null)
}

/** Call it before the change is shown, and what it answers with once the main process has taken or refused that. */
export function remember(
  label: string,
  change: Change,
  merge: string | null,
  view: View = useView.getState(),
): ((isSaved: boolean) => void) | undefined {
  const last = growing(merge)
  const steps = stepsOf(change, campaign.find, last?.steps)
  if (steps.length === 0) return undefined
  // Typing that has come back to where it began leaves nothing to undo.
  if (last && steps.every(({ before, after }) => isSame(before, after))) return void forget(last)
  if (last) stacks.undo.pop()
  const gesture = { serial: last ? last.serial : nextSerial(), label, undone: false, view, steps }
  push(gesture, merge)
  return (isSaved) => settle(gesture, isSaved)
}

/** Reverses what the field with the focus has saved on this visit, leaving no step. False where it has saved nothing. */
export function takeBackTyping(): boolean {
  const typed = growing(visitKey() ?? null)
  if (!typed) return false
  forget(typed)
  void save(changeOf(reversed(typed.steps)))
  return true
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
    noteChange()
    void save(changeOf(reversed(steps)))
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
