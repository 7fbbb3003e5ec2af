import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { Button as AriaButton, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components'

export interface MenuEntry {
  text: string
  run: () => void
  keys?: string
  danger?: boolean
  disabled?: boolean
}

function Entries({
  label,
  entries,
  onClose,
}: {
  label: string
  entries: MenuEntry[]
  onClose?: () => void
}): ReactNode {
  return (
    <Menu className="menu" aria-label={label} autoFocus="first" onClose={onClose}>
      {entries.map(({ text, run, keys, danger, disabled }, index) => (
        <MenuItem
          key={index}
          className={danger ? 'menu-item danger' : 'menu-item'}
          textValue={text}
          isDisabled={disabled}
          onAction={run}
        >
          {text}
          {keys && <kbd aria-hidden>{keys}</kbd>}
        </MenuItem>
      ))}
    </Menu>
  )
}

interface MenuButtonProps {
  label: string
  entries: MenuEntry[]
  className?: string
  keys?: string
  children: ReactNode
}

export function MenuButton({ label, entries, className = '', keys, children }: MenuButtonProps): ReactNode {
  return (
    <MenuTrigger>
      <AriaButton className={`button ${className}`} aria-label={keys ? undefined : label} data-keys={keys}>
        {children}
        {keys && <kbd aria-hidden>{keys}</kbd>}
      </AriaButton>
      <Popover className="popover" placement="bottom start">
        <Entries label={label} entries={entries} />
      </Popover>
    </MenuTrigger>
  )
}

/** Call `open` from `onContextMenu`, and render `menu` once. */
export function useContextMenu(label: string): {
  open: (event: MouseEvent, entries: MenuEntry[]) => void
  menu: ReactNode
} {
  const anchor = useRef<HTMLSpanElement>(null)
  const [shown, setShown] = useState<{ left: number; top: number; entries: MenuEntry[] } | null>(null)
  const close = (): void => setShown(null)
  return {
    open(event, entries) {
      event.preventDefault()
      // From the keyboard there is no pointer, so the menu opens under the control.
      const { left, bottom } = event.currentTarget.getBoundingClientRect()
      setShown(
        event.clientX ? { left: event.clientX, top: event.clientY, entries } : { left, top: bottom, entries },
      )
    },
    menu: shown && (
      <>
        <span ref={anchor} style={{ position: 'fixed', left: shown.left, top: shown.top }} />
        <Popover
          className="popover"
          aria-label={label}
          triggerRef={anchor}
          placement="bottom start"
          offset={0}
          isOpen
          onOpenChange={close}
        >
          <Entries label={label} entries={shown.entries} onClose={close} />
        </Popover>
      </>
    ),
  }
}
