import { useEffect, type RefObject } from 'react'
import { isInPane } from '../state/pane'
import { acceleratorOf, beginsDice, isTextField } from '../ui/keys'
import type { OfferList } from './offer-list'
import { hasKey } from './offers'

const isArrow = ({ key }: KeyboardEvent): boolean => key.startsWith('Arrow')

/** Whether the control that has the focus has its own use for this key. */
function isTaken(event: KeyboardEvent, target: HTMLElement): boolean {
  if (event.key === 'Enter') return target.closest('a, button, summary, form') !== null
  if (isTextField(target) || target.matches('select, [data-idle]')) return true
  return isArrow(event) && target.matches('input, [role="log"]')
}

/** Dice typed while the focus is adrift belong to the field that is waiting for them, and must not be lost. */
function catchDice(root: HTMLElement, target: HTMLElement): void {
  if (target.matches('input, textarea, select')) return
  // Tab from one side's dice passes the rule links before the other side's.
  const fields = target.closest('.dice-entry')
    ? [...root.querySelectorAll<HTMLElement>('.dice-entry input')]
    : []
  const next = fields.find(
    (field) => target.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING,
  )
  const field = next ?? root.querySelector<HTMLElement>('[data-first-dice]')
  field?.focus()
}

/** The focus rests on the dice field that is waiting, or else where Enter is the obvious offer's. */
export const restIn = (root: HTMLElement): void =>
  (root.querySelector<HTMLElement>('[data-first-dice]') ?? root).focus()

const dialogAround = (element: Element): Element | null => element.closest('[role="dialog"]')

/** A key takes the offer that has it. A list in a drawer gets that drawer's keys, and any other those of no drawer or menu. */
export function useOfferKeys(root: RefObject<HTMLElement | null>, { all, take }: OfferList): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { target } = event
      if (!root.current || event.defaultPrevented || !(target instanceof HTMLElement)) return
      if (dialogAround(target) !== dialogAround(root.current) || target.closest('[role="menu"]')) return
      if (isInPane(target) && target.closest('input, select, textarea, [contenteditable]')) return
      if (beginsDice(event)) catchDice(root.current, target)

      const offer = isTaken(event, target)
        ? undefined
        : all().find((each) => hasKey(each, acceleratorOf(event)))
      if (!offer) return
      event.preventDefault()
      // A key held down must not fight the whole round.
      if (!event.repeat || isArrow(event)) take(offer)
    }
    window.addEventListener('keydown', onKeyDown)
    return () => window.removeEventListener('keydown', onKeyDown)
  }, [root, all, take])
}
