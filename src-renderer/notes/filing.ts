import type { Note } from '@shared/campaign/note'
import {
  asExisting,
  folderName,
  foldersDownTo,
  foldersInUse,
  isWithin,
  joinFolders,
  movedPath,
  notesWithin,
  parentOf,
} from '@shared/notes/folders'
import { folderKey, type Group, type NoteRow } from '@shared/notes/note-rows'
import { folderOf } from '@shared/notes/resolve'
import { counted } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import type { MenuEntry } from '../ui/Menu'
import { editNote } from './actions'
import { createNote } from './create-note'
import { clearFilters, setOpen, useNoteBrowsing } from './browsing'

export const allFolders = (): string[] => [
  ...new Set([...foldersInUse(campaign), ...useNoteBrowsing.getState().emptyFolders.flatMap(foldersDownTo)]),
]

const changeEmptyFolders = (change: (folders: string[]) => string[]): void =>
  useNoteBrowsing.setState(({ emptyFolders }) => ({ emptyFolders: change(emptyFolders) }))

const reveal = (folder: string): void => setOpen(foldersDownTo(folder).map(folderKey), true)

export function makeFolder(typed: string): void {
  const folder = asExisting(typed, allFolders())
  changeEmptyFolders((folders) => [...folders, folder])
  reveal(folder)
}

export function nameFolder(path: string, isNew: boolean): void {
  clearFilters()
  useNoteBrowsing.setState({ naming: { path, isNew } })
}

export function moveNote(note: Note, typed: string, category = note.category): void {
  editNote(note, `move ${displayName(note)}`, { folder: asExisting(typed, allFolders()), category })
}

/** Renames or moves a folder. Where another has that path, the two become one. */
export function moveFolder(from: string, typed: string): void {
  const others = allFolders().filter((folder) => !isWithin(folder, from))
  const to = asExisting(typed, others)
  if (to === from) return
  const put = notesWithin(campaign, from).map((note) => ({
    ...note,
    folder: movedPath(note.folder, from, to),
  }))
  if (!commit(`move the folder ${folderName(from)}`, { put })) return
  changeEmptyFolders((folders) => folders.map((folder) => movedPath(folder, from, to)))
  reveal(to)
}

function deleteFolder(folder: string): void {
  const remove = notesWithin(campaign, folder).map(({ id }) => id)
  commit(`delete the folder ${folderName(folder)}`, { remove })
  changeEmptyFolders((folders) => folders.filter((each) => !isWithin(each, folder)))
  if (remove.length > 0)
    notify(`Deleted ${folderName(folder)} and its ${counted(remove.length, 'note')}. Undo brings them back.`)
}

export function groupMenu(group: Group): MenuEntry[] {
  if ('category' in group)
    return [{ text: 'New note here', run: () => createNote({ category: group.category }) }]
  const { folder } = group
  const { length } = notesWithin(campaign, folder)
  return [
    { text: 'New note here', run: () => createNote({ folder }) },
    { text: 'New folder here', run: () => nameFolder(`${folder}/`, true) },
    { text: 'Rename or move', run: () => nameFolder(folder, false) },
    {
      text: length > 0 ? `Delete with its ${counted(length, 'note')}` : 'Delete',
      danger: true,
      run: () => deleteFolder(folder),
    },
  ]
}

export const DRAGGED = {
  note: 'application/x-tarafore-note',
  folder: 'application/x-tarafore-folder',
} as const

/** Files what was dragged where a row is, or with no row at the top. A category's heading gives a note its category. */
export function dropOn(row: NoteRow | null, dragged: { note?: string; folder?: string }): void {
  const group = row?.group
  const into = group && 'folder' in group ? group.folder : joinFolders(folderOf(row?.record))
  const note = campaign.get('note', dragged.note ?? '')
  if (note) moveNote(note, into, group && 'category' in group ? group.category : note.category)
  const { folder } = dragged
  if (folder && !isWithin(into, folder) && into !== parentOf(folder))
    moveFolder(folder, joinFolders(into, folderName(folder)))
}
