import type { NoteRow } from '@shared/notes/note-rows'
import type { DragEvent, RefObject } from 'react'
import { isTextDropItem, useDrop, type DropItem } from 'react-aria-components'
import { setOpen } from './browsing'
import { DRAGGED, dropOn } from './filing'

async function take(row: NoteRow | null, item: DropItem | undefined): Promise<void> {
  if (!item || !isTextDropItem(item)) return
  const read = async (type: string): Promise<string | undefined> =>
    item.types.has(type) ? item.getText(type) : undefined
  dropOn(row, { note: await read(DRAGGED.note), folder: await read(DRAGGED.folder) })
}

/** Lets notes and folders be dropped on a row, or with null on the list itself. Files are left to reach Import. */
export function useRowDrop(
  ref: RefObject<HTMLElement | null>,
  row: NoteRow | null,
): ReturnType<typeof useDrop> {
  const { dropProps, isDropTarget } = useDrop({
    ref,
    getDropOperation: () => 'move',
    onDropActivate: () => row?.group && setOpen([row.key], true),
    onDrop: ({ items }) => void take(row, items[0]),
  })
  const ifOurs =
    <E extends DragEvent>(handle: ((event: E) => void) | undefined) =>
    (event: E): void => {
      if (Object.values(DRAGGED).some((type) => event.dataTransfer.types.includes(type))) handle?.(event)
    }
  return {
    isDropTarget,
    dropProps: {
      onDragEnter: ifOurs(dropProps.onDragEnter),
      onDragOver: ifOurs(dropProps.onDragOver),
      onDragLeave: ifOurs(dropProps.onDragLeave),
      onDrop: ifOurs(dropProps.onDrop),
    },
  }
}
