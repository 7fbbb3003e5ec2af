import type { Note } from '@shared/campaign/note'
import { foldersDownTo } from '@shared/notes/folders'
import { categoryKey, flatRows, folderKey, treeRows, type NoteRow } from '@shared/notes/note-rows'
import { searchNotes } from '@shared/notes/note-search'
import type { PageRecord } from '@shared/notes/pages'
import { taggedWith } from '@shared/notes/tags'
import { useLayoutEffect, useMemo } from 'react'
import { campaign } from '../state/campaign'
import { setOpen, useNoteBrowsing } from './browsing'

/** Up to this many, every folder starts open. */
const FEW_NOTES = 40

/** A tag finds the characters who have it too. What is no tag is looked for as words. */
function found(notes: readonly Note[], query: string): readonly PageRecord[] {
  const tagged = query.trimStart().startsWith('#') ? taggedWith(campaign, query.trimStart().slice(1)) : []
  return tagged.length > 0 ? tagged : searchNotes(notes, query.replace(/^\s*#/, ''), campaign)
}

/** The tree of folders, or what a search finds. The open note's folders are opened for it. */
export function useNoteRows(notes: readonly Note[], open: Note | undefined): NoteRow[] {
  const { query, category, opened, emptyFolders } = useNoteBrowsing()
  const [openId, folder, shelf] = [open?.id, open?.folder, open?.category]
  useLayoutEffect(() => {
    if (shelf) setOpen(folder ? foldersDownTo(folder).map(folderKey) : [categoryKey(shelf)], true)
  }, [openId, folder, shelf])

  return useMemo(() => {
    const isWanted = (record: PageRecord): boolean => record.kind === 'note' && record.category === category
    if (query.trim()) return flatRows(category ? found(notes, query).filter(isWanted) : found(notes, query))
    const listed = category ? notes.filter(isWanted) : notes
    const startsOpen = category !== null || notes.length <= FEW_NOTES
    return treeRows(listed, emptyFolders, (key, group) => opened[key] ?? (startsOpen || 'category' in group))
  }, [notes, query, category, opened, emptyFolders])
}
