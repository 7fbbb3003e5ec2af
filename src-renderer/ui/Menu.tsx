import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
} from 'react'
import { createPortal } from 'react-dom'
import { onDemand } from './on-demand'
import type { MenuEntry } from './OpenMenu'

export type { MenuEntry }

const OpenMenu = onDemand(() => import('./OpenMenu'), { soon: true })

interface MenuButtonProps {
  label: string
  /** As a function, they are worked out only while the menu is open. */
  entries: MenuEntry[] | (() => MenuEntry[])
  className?: string
  keys?: string
  /** For whatever opens it by those keys. */
  ref?: Ref<{ open: () => void }>
  children: ReactNode
}

/** A plain button until it is pressed: a sheet has one on every line. */
export function MenuButton({
  label,
  entries,
  className = '',
  keys,
  ref,
  children,
}: MenuButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  const [isOpen, setOpen] = useState(false)
  const open = (): void => {
    // The menu hands the focus back to whatever had it.
    button.current?.focus({ preventScroll: true })
    // A key can press it from out of sight, and the menu opens beside it.
    button.current?.scrollIntoView({ block: 'nearest' })
    setOpen(true)
  }
  useImperativeHandle(ref, () => ({ open }))
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
    event.preventDefault()
    open()
  }
  return (
    <>
      <button
        ref={button}
        type="button"
        className={`button ${className}`}
        aria-label={keys ? undefined : label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        aria-keyshortcuts={keys}
        onClick={open}
        onKeyDown={onKeyDown}
      >
        {children}
        {keys && <kbd aria-hidden>{keys}</kbd>}
      </button>
      {isOpen && (
        <OpenMenu
          label={label}
          entries={typeof entries === 'function' ? entries() : entries}
          anchor={button}
          offset={8}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  )
}

/** Call `open` from `onContextMenu`, and render `menu` once. */
export function useContextMenu(label: string): {
  open: (event: MouseEvent, entries: MenuEntry[]) => void
  /** For the menu key, where the focus is on a list and not on its row. */
  openUnder: (subject: Element, entries: MenuEntry[]) => void
  menu: ReactNode
} {
  const anchor = useRef<HTMLSpanElement>(null)
  const [shown, setShown] = useState<{
    left: number
    top: number
    entries: MenuEntry[]
    subject: Element
  } | null>(null)
  const close = (): void => setShown(null)
  const subject = shown?.subject
  // What the menu acts on need not be what is open or selected.
  useEffect(() => {
    subject?.setAttribute('data-menu-subject', '')
    return () => subject?.removeAttribute('data-menu-subject')
  }, [subject])
  const openUnder = (subject: Element, entries: MenuEntry[]): void => {
    const { left, bottom } = subject.getBoundingClientRect()
    setShown({ left, top: bottom, entries, subject })
  }
  return {
    open(event, entries) {
      event.preventDefault()
      const { currentTarget: subject, clientX: left, clientY: top } = event
      if (left) setShown({ left, top, entries, subject })
      else openUnder(subject, entries)
    },
    openUnder,
    menu: shown && (
      <>
        {/* Within a CSS container, its place would count from that and not from the window. */}
        {createPortal(
          <span ref={anchor} style={{ position: 'fixed', left: shown.left, top: shown.top }} />,
          document.body,
        )}
        <OpenMenu label={label} entries={shown.entries} anchor={anchor} offset={0} onClose={close} />
      </>
    ),
  }
}
