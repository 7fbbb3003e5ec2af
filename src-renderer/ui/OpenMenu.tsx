import type { ReactNode, RefObject } from 'react'
import { Menu, MenuItem, Popover } from 'react-aria-components'
import { keepFocusNear } from '../state/resting-focus'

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

export default function OpenMenu({ label, entries, anchor, offset, onClose }: OpenMenuProps): ReactNode {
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
      <Menu className="menu" aria-label={label} autoFocus="first" shouldFocusWrap onClose={onClose}>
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
    </Popover>
  )
}
