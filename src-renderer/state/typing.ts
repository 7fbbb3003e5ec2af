import { bridge } from './bridge'
import { newId } from './random'

/*
 * Most fields save key by key. All that one of them saves until it is left, or Enter is pressed, is one visit: one
 * Undo step, which the players' display waits out. Fields that save nothing as they are typed in, such as dice and
 * search boxes, never begin a visit.
 */

let visit: { field: EventTarget; key: string } | null = null
/** The field that is handling a keystroke, or its own loss of the focus. */
let saver: EventTarget | null = null
let isHolding = false
let release: ReturnType<typeof setTimeout> | undefined
/** A field that is taken off the screen may get no `focusout`. */
let removals: MutationObserver | undefined

/** It takes the same queue as the changes, so the main process gets it in its place among them. */
function holdDisplay(hold: boolean): void {
  clearTimeout(release)
  isHolding = hold
  void bridge.callAfterFrame('player:hold', hold)
}

function endVisit(): void {
  visit = null
  removals?.disconnect()
  // Not at once: a page that is going also takes the focus from its field, and then calls this off.
  release = setTimeout(holdDisplay, 0, false)
}

function endVisitIfLeft(): void {
  // The field stays the active element when it is the whole window that loses the focus.
  if (visit && visit.field !== document.activeElement) endVisit()
}

/** Call it before each change is sent. For what a field saves it answers with the visit's merge key, and otherwise null. */
export function noteChange(): string | null {
  if (saver === null) {
    if (!visit && isHolding) holdDisplay(false)
    return null
  }
  if (visit?.field !== saver) {
    visit = { field: saver, key: newId() }
    removals?.observe(document.body, { childList: true, subtree: true })
    holdDisplay(true)
  }
  return visit.key
}

/** For a field that does not save from within its `input` event. Whatever `save` commits is typing in that field. */
export function saveAsTyping(field: HTMLElement, save: () => void): void {
  const outer = saver
  saver = field
  save()
  saver = outer
  endVisitIfLeft()
}

/** The merge key of the visit under way, if there is one. */
export const visitKey = (): string | undefined => visit?.key

function onKeyDown({ key, target }: KeyboardEvent): void {
  if (key !== 'Enter' || target !== visit?.field) return
  if (target instanceof HTMLInputElement && target.ariaInvalid !== 'true') endVisit()
}

/** The field saves what it holds, but the players are not shown that, since it may be half typed. */
function onBeforeUnload(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  clearTimeout(release)
}

function onFocusOut({ target }: FocusEvent): void {
  saver = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement ? target : null
}

/** Answers with a way to stop. React handles an event between the window's capturing and bubbling listeners. */
export function watchTyping(): () => void {
  const stop = new AbortController()
  const [first, last] = [{ signal: stop.signal, capture: true }, { signal: stop.signal }]
  // The page before a reload may have left the display held. The GM's next change lets it go.
  isHolding = true
  removals = new MutationObserver(endVisitIfLeft)
  addEventListener('input', (event) => (saver = event instanceof InputEvent ? event.target : null), first)
  addEventListener('input', () => (saver = null), last)
  addEventListener('focusout', onFocusOut, first)
  addEventListener('focusout', () => (saver = null), last)
  addEventListener('focusout', endVisitIfLeft, last)
  addEventListener('keydown', onKeyDown, first)
  addEventListener('beforeunload', onBeforeUnload, first)
  return () => stop.abort()
}
