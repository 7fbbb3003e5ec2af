/*
 * Chromium keeps one undo stack for the whole page, so its Undo takes letters from whichever field was typed in last.
 * It is switched off, and each field has a stack of its own here.
 */

type Field = HTMLInputElement | HTMLTextAreaElement
type Direction = 'undo' | 'redo'

interface Snapshot {
  text: string
  start: number
  end: number
}

interface History extends Record<Direction, Snapshot[]> {
  /** The field as the GM last left it. Once the app has put other text there, this history no longer applies. */
  latest: Snapshot
  /** The `inputType` of the last edit. A run of one type is one step. */
  run: string | null
}

const MOST_STEPS = 100
const RUNS = ['insertText', 'insertCompositionText', 'deleteContentBackward', 'deleteContentForward']

const histories = new WeakMap<Field, History>()

const ownHistories = new WeakMap<EventTarget, (direction: Direction) => boolean>()

/** For an editor that records its own typing. `travel` answers as `travelInField` does. */
export const keepsOwnHistory = (editor: HTMLElement, travel: (direction: Direction) => boolean): void =>
  void ownHistories.set(editor, travel)

const isField = (target: EventTarget | null): target is Field =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.selectionStart !== null)

const snapshotOf = ({ value, selectionStart, selectionEnd }: Field): Snapshot => ({
  text: value,
  start: selectionStart ?? 0,
  end: selectionEnd ?? 0,
})

function historyOf(field: Field): History | undefined {
  const history = histories.get(field)
  return history?.latest.text === field.value ? history : undefined
}

function record(field: Field, before: Snapshot, { inputType, data }: InputEvent): void {
  const known = histories.get(field)
  const history = known?.latest.text === before.text ? known : undefined
  const isInPlace = history?.latest.start === before.start && history.latest.end === before.end
  const continues = isInPlace && history.run === inputType && RUNS.includes(inputType) && data !== ' '
  const undo = [...(history?.undo ?? []), ...(continues ? [] : [before])].slice(-MOST_STEPS)
  histories.set(field, { undo, redo: [], latest: snapshotOf(field), run: inputType })
}

/** Undoes or redoes a step of the typing in `target`. False where it has none, and the key is the campaign's. */
export function travelInField(target: EventTarget | null, direction: Direction): boolean {
  if (!isField(target)) return (target && ownHistories.get(target)?.(direction)) ?? false
  const history = historyOf(target)
  const snapshot = history?.[direction].pop()
  if (!history || !snapshot) return false
  history[direction === 'undo' ? 'redo' : 'undo'].push(snapshotOf(target))
  // React takes text that is assigned to `value` for its own, and would report no change.
  target.setRangeText(snapshot.text, 0, target.value.length)
  target.setSelectionRange(snapshot.start, snapshot.end)
  const inputType = direction === 'undo' ? 'historyUndo' : 'historyRedo'
  target.dispatchEvent(new InputEvent('input', { bubbles: true, inputType }))
  histories.set(target, { ...history, latest: snapshotOf(target), run: null })
  return true
}

/** Records the typing in every field, and answers with a way to stop. */
export function watchFields(): () => void {
  const stop = new AbortController()
  const [first, last] = [{ signal: stop.signal, capture: true }, { signal: stop.signal }]
  /** The focused field before an edit, and the text that the edit made, before React has had its say. */
  let before: Snapshot | undefined
  let typed: string | undefined

  function onBeforeInput(event: InputEvent): void {
    if (event.inputType.startsWith('history')) event.preventDefault()
    else if (isField(event.target)) before = snapshotOf(event.target)
  }

  function afterInput(event: Event): void {
    const { target: field } = event
    if (!isField(field) || !(event instanceof InputEvent) || event.inputType.startsWith('history')) return
    // `execCommand` edits with no `beforeinput`, so the field was last seen on getting the focus, or after an edit.
    const from = before ?? histories.get(field)?.latest
    before = undefined
    if (!from) return
    if (field.value !== from.text) record(field, from, event)
    // The edit was refused, and putting the old text back has moved the caret to its end.
    else if (field.value !== typed) field.setSelectionRange(from.start, from.end)
  }

  function onLeave({ target }: FocusEvent): void {
    // Nobody who comes back to an empty line expects Undo to fill it.
    if (isField(target) && target.value === '' && target !== document.activeElement) histories.delete(target)
  }

  addEventListener(
    'focusin',
    ({ target }) => (before = isField(target) ? snapshotOf(target) : undefined),
    last,
  )
  addEventListener('beforeinput', onBeforeInput, first)
  addEventListener('input', ({ target }) => (typed = isField(target) ? target.value : undefined), first)
  addEventListener('input', afterInput, last)
  addEventListener('focusout', onLeave, last)
  return () => stop.abort()
}
