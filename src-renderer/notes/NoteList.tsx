import type { NoteRow } from '@shared/notes/note-rows'
import { clamp } from '@shared/numbers'
import {
  useEffect,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react'
import { openTarget } from '../links/follow'
import { useContextMenu, type MenuEntry } from '../ui/Menu'
import { useSteady } from '../ui/use-steady'
import { ROW_STEPS, useWindow } from '../ui/use-window'
import { noteMenu } from './actions'
import { setOpen, useNoteBrowsing } from './browsing'
import { groupMenu } from './filing'
import { ListRow, ROW_REM } from './ListRow'
import { useRowDrop } from './use-row-drop'

function menuOf({ group, record }: NoteRow): MenuEntry[] {
  if (group) return groupMenu(group)
  return record.kind === 'note' ? noteMenu(record) : [{ text: 'Open', run: () => openTarget(record) }]
}

/** Draws only the rows in view. React Aria's Tree would build every row of a search at each keystroke. */
export function NoteList({ rows, openId }: { rows: NoteRow[]; openId: string | undefined }): ReactNode {
  const [prefix, box] = [useId(), useRef<HTMLDivElement>(null)]
  const { first, end, reveal } = useWindow(box, rows.length, ROW_REM, 0)
  const { dropProps, isDropTarget } = useRowDrop(box, null)
  const { open, openUnder, menu } = useContextMenu('Note')
  // The cursor is on the open note, until it is moved to a row that is none.
  const [moved, setMoved] = useState<{ key: string; openId: string | undefined }>()
  const cursorKey = moved && moved.openId === openId ? moved.key : openId
  const cursor = rows.findIndex(({ key }) => key === cursorKey)
  const current = rows[cursor]
  const query = useNoteBrowsing((browsing) => browsing.query)
  const followed = useRef('')
  useEffect(() => {
    // A new search starts at its best match.
    const searched = query !== '' && query !== followed.current
    followed.current = query
    const request = requestAnimationFrame(() => (searched || cursor >= 0) && reveal(searched ? 0 : cursor))
    return () => cancelAnimationFrame(request)
  }, [reveal, cursor, query])

  const moveTo = (row: NoteRow | undefined): void => {
    const note = row?.record?.kind === 'note' && row.record
    if (row) setMoved(note ? undefined : { key: row.key, openId })
    if (note) openTarget(note)
  }
  const choose = useSteady((row: NoteRow) => {
    moveTo(row)
    if (row.group) setOpen([row.key], !row.isOpen)
    else openTarget(row.record)
  })
  const showMenu = useSteady((event: MouseEvent, row: NoteRow) => open(event, menuOf(row)))
  const goOut = (row: NoteRow): void => {
    if (row.group && row.isOpen) setOpen([row.key], false)
    else moveTo(rows.slice(0, cursor).findLast(({ level }) => level < row.level))
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event
    const step = ROW_STEPS[key]
    if (step) moveTo(rows[clamp(cursor + step, 0, rows.length - 1)])
    else if (current && (key === 'Enter' || key === ' ')) choose(current)
    else if (current?.group && key === 'ArrowRight') setOpen([current.key], true)
    else if (current && key === 'ArrowLeft') goOut(current)
    else return
    event.preventDefault()
  }
  // The menu key sends its event to the box, not to a row.
  const onContextMenu = (event: MouseEvent): void => {
    const element = document.getElementById(`${prefix}-${cursor}`)
    if (event.target !== box.current || event.button === 2 || !current || !element) return
    event.preventDefault()
    openUnder(element, menuOf(current))
  }

  return (
    <>
      {rows.length === 0 && <p className="soft note-none">No note matches.</p>}
      <div
        {...dropProps}
        ref={box}
        role="tree"
        aria-label="Notes"
        aria-activedescendant={cursor >= first && cursor < end ? `${prefix}-${cursor}` : undefined}
        className="note-list"
        data-drop={isDropTarget || undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onContextMenu={onContextMenu}
      >
        <div role="none" style={{ height: `${(rows.length + 1) * ROW_REM}rem` }}>
          {rows.slice(first, end).map((row, offset) => (
            <ListRow
              key={row.key}
              id={`${prefix}-${first + offset}`}
              row={row}
              index={first + offset}
              isSelected={row.key === openId}
              isCursor={first + offset === cursor}
              onChoose={choose}
              onMenu={showMenu}
            />
          ))}
        </div>
      </div>
      {menu}
    </>
  )
}
