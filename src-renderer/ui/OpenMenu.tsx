import { useEffect, type ReactNode, type RefObject } from 'react'
import { Menu, MenuItem, Popover } from 'react-aria-components'
import { afterFrame } from '../state/after-paint'
import { keepFocusNear } from '../state/resting-focus'
import { FocusReturn } from './FocusReturn'

export interface MenuEntry {
  text: string
  run: () => void
  keys?: string
  danger?: boolean
  disabled?: boolean
}

interface OpenMenuProps {
  label: string
  entries: MenuEntry[]
  /** What it opens under, and how many pixels away. */
  anchor: RefObject<HTMLElement | null>
  offset: number
  onClose: () => void
}

/** React Aria takes the click that Enter or Space makes for a screen reader's, and leaves the focus on the menu itself. */
function focusFirstEntry(menu: HTMLElement | null): void {
  if (!menu) return
  afterFrame(() => {
    if (document.activeElement === menu) menu.querySelector<HTMLElement>('[data-focused]')?.focus()
  })
}

export default function OpenMenu({ label, entries, anchor, offset, onClose }: OpenMenuProps): ReactNode {
  // React Aria closes it for the left button only.
  useEffect(() => {
    const closeIfOutside = ({ target }: Event): void => {
      if (!(target instanceof Element && target.closest('.popover'))) onClose()
    }
    document.addEventListener('contextmenu', closeIfOutside, true)
    return () => document.removeEventListener('contextmenu', closeIfOutside, true)
  }, [onClose])
  return (
    <Popover
      className="popover"
      aria-label={label}
      triggerRef={anchor}
      placement="bottom start"
      offset={offset}
      isOpen
      onOpenChange={onClose}
    >
      <Menu
        ref={focusFirstEntry}
        className="menu"
        aria-label={label}
        autoFocus="first"
        shouldFocusWrap
        onClose={onClose}
      >
        {entries.map(({ text, run, keys, danger, disabled }, index) => (
          <MenuItem
            key={index}
            className={danger ? 'menu-item danger' : 'menu-item'}
            textValue={text}
            isDisabled={disabled}
            onAction={() => {
              keepFocusNear(anchor.current)
              run()
            }}
          >
            {text}
            {keys && <kbd aria-hidden>{keys}</kbd>}
          </MenuItem>
        ))}
      </Menu>
      <FocusReturn />
    </Popover>
  )
}
