import type { NoteRow } from '@shared/notes/note-rows'
import { folderName } from '@shared/notes/folders'
import { folderOf } from '@shared/notes/resolve'
import { displayName } from '@shared/rules/sheet'
import { ChevronDown, ChevronRight } from 'lucide-react'
import { memo, useRef, type MouseEvent, type ReactNode } from 'react'
import { useDrag } from 'react-aria-components'
import { iconOf } from '../links/icons'
import { Glyph } from '../ui/Glyph'
import { DRAGGED } from './filing'
import { useRowDrop } from './use-row-drop'

export const ROW_REM = 1.875
const INDENT_REM = 0.9
const DEEPEST_INDENT = 8

interface ListRowProps {
  id: string
  row: NoteRow
  index: number
  isSelected: boolean
  isCursor: boolean
  onChoose: (row: NoteRow) => void
  onMenu: (event: MouseEvent, row: NoteRow) => void
}

function draggedOf({ group, record }: NoteRow): Record<string, string>[] {
  if (group) return 'folder' in group ? [{ [DRAGGED.folder]: group.folder }] : []
  return record.kind === 'note' ? [{ [DRAGGED.note]: record.id }] : []
}

export const ListRow = memo(function ListRow(props: ListRowProps): ReactNode {
  const { id, row, index, isSelected, isCursor, onChoose, onMenu } = props
  const element = useRef<HTMLDivElement>(null)
  const { dropProps, isDropTarget } = useRowDrop(element, row)
  const { dragProps } = useDrag({
    getItems: () => draggedOf(row),
    getAllowedDropOperations: () => ['move'],
    isDisabled: draggedOf(row).length === 0,
    // Enter and a click open the row. The keyboard moves a note by its Folder field, and a folder by its menu.
    hasDragButton: true,
  })
  const { group, record, level } = row
  const name = group ? group.name : displayName(record)
  return (
    <div
      {...dragProps}
      {...dropProps}
      ref={element}
      id={id}
      role="treeitem"
      className={group && 'category' in group ? 'list-item eyebrow' : 'list-item'}
      aria-label={name}
      aria-level={level + 1}
      aria-posinset={row.place + 1}
      aria-setsize={row.among}
      aria-expanded={row.group && row.isOpen}
      aria-selected={isSelected}
      data-cursor={isCursor || undefined}
      data-drop={isDropTarget || undefined}
      style={{
        top: `${index * ROW_REM}rem`,
        height: `${ROW_REM}rem`,
        paddingLeft: `${0.5 + Math.min(level, DEEPEST_INDENT) * INDENT_REM}rem`,
      }}
      onClick={() => onChoose(row)}
      onContextMenu={(event) => onMenu(event, row)}
    >
      <Glyph icon={row.group ? (row.isOpen ? ChevronDown : ChevronRight) : iconOf(row.record)} />
      <span className="clip grow">{name}</span>
      {level === 0 && <span className="clip soft small-print">{folderName(folderOf(record))}</span>}
    </div>
  )
})
