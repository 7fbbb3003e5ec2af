import type { Note } from '@shared/campaign/note'
import { search } from '@shared/library/search'
import { foldersDownTo } from '@shared/notes/folders'
import { categoryKey, flatRows, folderKey, treeRows, type NoteRow } from '@shared/notes/note-rows'
import { searchNotes } from '@shared/notes/note-search'
import type { PageRecord } from '@shared/notes/pages'
import { taggedWith } from '@shared/notes/tags'
import { useLayoutEffect, useMemo } from 'react'
import { campaign } from '../state/campaign'
import { setOpen, useNoteBrowsing } from './browsing'
import { useNotesIndexed } from './use-notes-indexed'

/** Up to this many, every folder starts open. */
const FEW_NOTES = 40

/** A tag finds the characters who have it too. What is no tag is looked for as words, in titles alone until the texts are indexed. */
function found(notes: readonly Note[], query: string, isIndexed: boolean): readonly PageRecord[] {
  const tagged = query.trimStart().startsWith('#') ? taggedWith(campaign, query.trimStart().slice(1)) : []
  if (tagged.length > 0) return tagged
  const words = query.replace(/^\s*#/, '')
  return isIndexed ? searchNotes(notes, words, campaign) : search(notes, words)
}

/** The tree of folders, or what a search finds. The open note's folders are opened for it. */
export function useNoteRows(notes: readonly Note[], open: Note | undefined): NoteRow[] {
  const { query, category, opened, emptyFolders } = useNoteBrowsing()
  const isIndexed = useNotesIndexed(notes)
  const [openId, folder, shelf] = [open?.id, open?.folder, open?.category]
  useLayoutEffect(() => {
    if (shelf) setOpen(folder ? foldersDownTo(folder).map(folderKey) : [categoryKey(shelf)], true)
  }, [openId, folder, shelf])

  return useMemo(() => {
    const isWanted = (record: PageRecord): boolean => record.kind === 'note' && record.category === category
    if (query.trim())
      return flatRows(found(notes, query, isIndexed).filter((record) => !category || isWanted(record)))
    const listed = category ? notes.filter(isWanted) : notes
    const startsOpen = category !== null || notes.length <= FEW_NOTES
    return treeRows(listed, emptyFolders, (key, group) => opened[key] ?? (startsOpen || 'category' in group))
  }, [notes, query, isIndexed, category, opened, emptyFolders])
}
