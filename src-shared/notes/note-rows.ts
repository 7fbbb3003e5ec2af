import { NOTE_CATEGORIES, type Note, type NoteCategory } from '../campaign/note'
import { changesBetween } from '../campaign/record-index'
import { compareNames } from '../library/sorting'
import { CATEGORY_NAMES } from './categories'
import { folderName, joinFolders, parentOf } from './folders'
import { byName, type PageRecord } from './pages'

/** A folder, or the notes of one category that are in no folder. */
export type Group = { name: string } & ({ folder: string } | { category: NoteCategory })

/** One line of the list of notes. */
export type NoteRow = { key: string; level: number; place: number; among: number } & (
  { group: Group; isOpen: boolean; record?: undefined } | { record: PageRecord; group?: undefined }
)

/** A record's id is the key of its row. */
export const folderKey = (folder: string): string => `folder:${folder}`
export const categoryKey = (category: NoteCategory): string => `category:${category}`

function placeOf(note: Note, sorted: Note[]): number {
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (byName(sorted[middle] ?? note, note) < 0) low = middle + 1
    else high = middle
  }
  return low
}

const FEW_CHANGES = 20
let latest: { notes: readonly Note[]; sorted: Note[] } = { notes: [], sorted: [] }

/** Each keystroke in a note makes a new list, so only the notes that changed are sorted in again. */
function sortedByName(notes: readonly Note[]): Note[] {
  const { gone, come } = changesBetween(latest.notes, notes)
  const isFew = gone.length + come.length <= FEW_CHANGES
  const sorted = isFew ? latest.sorted.filter((note) => !gone.includes(note)) : notes.toSorted(byName)
  if (isFew) for (const note of come) sorted.splice(placeOf(note, sorted), 0, note)
  latest = { notes, sorted }
  return sorted
}

interface Branch {
  key: string
  group: Group
  branches: Branch[]
  notes: Note[]
}

function treeOf(notes: readonly Note[], emptyFolders: readonly string[]): Branch {
  const byFolder = new Map<string, Branch>()
  function branchAt(folder: string): Branch {
    const known = byFolder.get(folder)
    if (known) return known
    const tidy = joinFolders(folder)
    const branch: Branch =
      tidy === folder
        ? { key: folderKey(folder), group: { name: folderName(folder), folder }, branches: [], notes: [] }
        : branchAt(tidy)
    byFolder.set(folder, branch)
    if (folder && tidy === folder) branchAt(parentOf(folder)).branches.push(branch)
    return branch
  }
  emptyFolders.forEach(branchAt)
  for (const note of sortedByName(notes)) branchAt(note.folder).notes.push(note)
  return branchAt('')
}

function shelvesOf(unfiled: Note[], inOrderMade: readonly Note[]): Branch[] {
  return NOTE_CATEGORIES.flatMap((category) => {
    let notes = unfiled.filter((note) => note.category === category)
    if (notes.length === 0) return []
    if (category === 'recap') {
      const recaps = new Set(notes)
      notes = inOrderMade.filter((note) => recaps.has(note)).reverse()
    }
    const group = { name: CATEGORY_NAMES[category].many, category }
    return { key: categoryKey(category), group, branches: [], notes }
  })
}

/** Folders first, and then the notes in no folder by category. All go by name, but those recaps come newest first. */
export function treeRows(
  notes: readonly Note[],
  emptyFolders: readonly string[],
  isOpen: (key: string, group: Group) => boolean,
): NoteRow[] {
  const rows: NoteRow[] = []
  const inOrder = (branches: Branch[]): Branch[] =>
    branches.toSorted((one, other) => compareNames(one.group.name, other.group.name))
  function add(branches: Branch[], inside: Note[], level: number): void {
    const among = branches.length + inside.length
    branches.forEach(({ key, group, ...below }, place) => {
      const open = isOpen(key, group)
      rows.push({ key, level, place, among, group, isOpen: open })
      if (open) add(inOrder(below.branches), below.notes, level + 1)
    })
    inside.forEach((record, at) =>
      rows.push({ key: record.id, level, place: branches.length + at, among, record }),
    )
  }
  const root = treeOf(notes, emptyFolders)
  add([...inOrder(root.branches), ...shelvesOf(root.notes, notes)], [], 0)
  return rows
}

export const flatRows = (records: readonly PageRecord[]): NoteRow[] =>
  records.map((record, place) => ({ key: record.id, level: 0, place, among: records.length, record }))
