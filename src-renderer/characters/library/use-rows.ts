import type { Character } from '@shared/campaign/character'
import { clamp } from '@shared/numbers'
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react'
import { afterFrame } from '../../state/after-paint'
import { acceleratorOf } from '../../ui/keys'
import { useContextMenu } from '../../ui/Menu'
import { ROW_STEPS, useWindow } from '../../ui/use-window'
import { characterMenu, deleteCharacters } from '../actions'
import { select, useBrowsing } from './browsing'

interface RowsOptions {
  shown: readonly Character[]
  rowRem: number
  /** The height of what stands above the rows, inside the scrolling box. */
  headRem?: number
  cursorId: string | null
  onCursor: (id: string) => void
  onEnter: (id: string) => void
}

interface Row {
  character: Character
  index: number
  selected: boolean
  props: ComponentProps<'div'>
}

interface Rows {
  /** For the scrolling box, which holds the focus. */
  boxProps: ComponentProps<'div'>
  height: string
  /** Only those in view. */
  rows: Row[]
  toggle: (id: string) => void
  menu: ReactNode
}

/** What the list and the table share: drawing only the rows in view, the cursor, selection and the context menu. */
export function useRows({ shown, rowRem, headRem = 0, cursorId, onCursor, onEnter }: RowsOptions): Rows {
  const [prefix, box, anchor] = [useId(), useRef<HTMLDivElement>(null), useRef<string | null>(null)]

  const selected = useBrowsing((browsing) => browsing.selected)
  const { open, openUnder, menu } = useContextMenu('Character')
  const { first, end, reveal } = useWindow(box, shown.length, rowRem, headRem)
  const cursor = useMemo(() => shown.findIndex(({ id }) => id === cursorId), [shown, cursorId])
  const text = useBrowsing((browsing) => browsing.text)
  const followed = useRef<string | null>(null)
  useEffect(() => {
    // A new search starts at its best match; otherwise the list follows the cursor.
    const searched = text !== '' && text !== followed.current
    followed.current = text
    const request = requestAnimationFrame(() => reveal(searched ? 0 : Math.max(0, cursor)))
    return () => cancelAnimationFrame(request)
  }, [reveal, cursor, text])

  const toggle = (id: string): void => {
    const next = new Set(selected)
    if (!next.delete(id)) next.add(id)
    anchor.current = id
    box.current?.focus({ preventScroll: true })
    select(next)
  }
  const moveTo = (index: number, extend: boolean): void => {
    const id = shown[index]?.id
    if (id === undefined) return
    anchor.current = extend ? (anchor.current ?? cursorId) : null
    const from = extend ? shown.findIndex((each) => each.id === anchor.current) : -1
    if (from >= 0)
      select(shown.slice(Math.min(from, index), Math.max(from, index) + 1).map((each) => each.id))
    onCursor(id)
  }
  /** An action on a selected row is for the whole selection. */
  const around = (character: Character): Character[] =>
    selected.has(character.id) ? shown.filter(({ id }) => selected.has(id)) : [character]

  const firstSelected = (): Character | undefined => shown.find(({ id }) => selected.has(id))

  const onKeyDown = (event: KeyboardEvent): void => {
    const [keys, step, current] = [acceleratorOf(event.nativeEvent), ROW_STEPS[event.key], shown[cursor]]
    // Space and Enter are for the heading's controls, while one has the focus.
    if (event.target !== box.current && (keys === ' ' || keys === 'Enter')) return
    const meant = keys === 'Delete' && (firstSelected() ?? (event.target === box.current && current))
    if (step) moveTo(clamp(cursor + step, 0, shown.length - 1), event.shiftKey)
    else if (keys === 'CmdOrCtrl+A') select(shown.map(({ id }) => id))
    else if (keys === 'Escape') select([])
    else if (keys === ' ' && current) toggle(current.id)
    else if (keys === 'Enter' && current) onEnter(current.id)
    else if (meant) deleteCharacters(around(meant))
    else return
    event.preventDefault()
    if (event.target !== box.current) box.current?.focus({ preventScroll: true })
  }
  const onClick = (event: MouseEvent, { id }: Character, index: number): void => {
    if (event.ctrlKey || event.metaKey) {
      // As in a file manager, the row that was open joins the selection.
      if (selected.size === 0 && cursorId !== null && cursorId !== id) select([cursorId, id])
      else toggle(id)
    } else {
      if (!event.shiftKey && selected.size > 0) select([])
      moveTo(index, event.shiftKey)
    }
  }

  const rows = shown.slice(first, end).map((character, offset): Row => {
    const index = first + offset
    const props = {
      id: `${prefix}-${index}`,
      style: { height: `${rowRem}rem`, top: `${index * rowRem}rem` },
      'data-cursor': index === cursor || undefined,
      onClick: (event: MouseEvent) => onClick(event, character, index),
      onDoubleClick: () => onEnter(character.id),
      onContextMenu: (event: MouseEvent) => open(event, characterMenu(around(character))),
    }
    return { character, index, selected: selected.has(character.id), props }
  })
  const boxProps = {
    ref: box,
    tabIndex: 0,
    'aria-multiselectable': true,
    'aria-activedescendant': rows.some(({ index }) => index === cursor) ? `${prefix}-${cursor}` : undefined,
    onKeyDown,
    // The menu key sends its event to the box or a heading, not to a row.
    onContextMenu: (event: MouseEvent) => {
      const byKey = event.button !== 2 && event.target === document.activeElement
      const meant =
        event.target === box.current ? (shown[cursor] ?? firstSelected()) : byKey && firstSelected()
      if (!meant) return
      event.preventDefault()
      const index = shown.indexOf(meant)
      reveal(index)
      afterFrame(() => {
        const row = document.getElementById(`${prefix}-${index}`)
        if (row) openUnder(row, characterMenu(around(meant)))
      })
    },
  }
  return { boxProps, height: `${shown.length * rowRem}rem`, rows, toggle, menu }
}
