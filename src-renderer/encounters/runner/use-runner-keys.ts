import { useEffect, type RefObject } from 'react'
import { acceleratorOf, beginsDice, isTextField } from '../../ui/keys'
import { onShow } from './on-show'
import { revealRow } from './reveal-row'

function nextTarget(runner: HTMLElement, step: number): HTMLElement | undefined {
  const targets = onShow(runner, '[data-target]')
  const current = targets.findIndex((target) => target.getAttribute('aria-pressed') === 'true')
  return targets.at((Math.max(current, step < 0 ? 0 : -1) + step) % targets.length)
}

export function controlShowing(runner: HTMLElement, accelerator: string): HTMLElement | null {
  const keys = CSS.escape(accelerator)
  return onShow(runner, `[aria-keyshortcuts="${keys}"], [data-keys="${keys}"]`)[0] ?? null
}

function controlFor(event: KeyboardEvent, runner: HTMLElement): HTMLElement | null | undefined {
  const { target, key, code } = event
  if (!(target instanceof HTMLElement) || (target !== document.body && !runner.contains(target))) return null
  if (target.closest('[role="dialog"]')) return null
  if (key === 'Enter') {
    if (target.closest('button, form')) return null
  } else if (isTextField(target) || target.matches('select, [data-idle]')) {
    return null
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[key]
  if (step) return target.matches('input, [role="log"]') ? null : nextTarget(runner, step)
  // Digits go by their place: some layouts need Shift for them.
  const digit = event.ctrlKey || event.metaKey || event.altKey ? undefined : /^Digit(\d)$/.exec(code)?.[1]
  return controlShowing(runner, digit ?? acceleratorOf(event))
}

/** Dice typed while the focus is adrift belong to the field that is waiting for them, and must not be lost. */
function catchDice(event: KeyboardEvent, runner: HTMLElement): void {
  const { target } = event
  if (
    !beginsDice(event) ||
    !(target instanceof HTMLElement) ||
    target.closest('input, textarea, select, [role="dialog"]')
  )
    return
  // Tab from one side's dice passes the rule links before the other side's.
  const fields = target.closest('.dice-entry')
    ? [...runner.querySelectorAll<HTMLElement>('.dice-entry input')]
    : []
  const next = fields.find(
    (field) => target.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING,
  )
  const field = next ?? runner.querySelector<HTMLElement>('[data-first-dice]')
  field?.focus()
}

/** A scripted click would leave the focus on a menu itself; an arrow key puts it on the first entry, ready for Enter. */
function press(control: HTMLElement): void {
  if (!control.hasAttribute('aria-haspopup')) return control.click()
  control.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true, cancelable: true }))
}

/** A key presses the control that shows it, so the keys are always those on the screen. */
export function useRunnerKeys(runner: RefObject<HTMLElement | null>, onEscape: () => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!runner.current || event.defaultPrevented) return
      if (
        event.key === 'Escape' &&
        event.target instanceof HTMLElement &&
        runner.current.contains(event.target)
      ) {
        onEscape()
        return runner.current.focus()
      }
      catchDice(event, runner.current)
      const control = controlFor(event, runner.current)
      if (!control) return
      event.preventDefault()
      // A key held down must not fight the whole round.
      if (event.repeat && !event.key.startsWith('Arrow')) return
      press(control)
      if (control.matches('[data-target]')) revealRow(control)
      else control.closest('.odds-table tr')?.scrollIntoView({ block: 'nearest' })
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [runner, onEscape])
}
