import type { Note } from '@shared/campaign/note'
import { indexesOfNote } from '@shared/notes/note-search'
import { useState } from 'react'
import { campaign } from '../state/campaign'
import { useWorkedThrough } from '../state/use-worked-through'

/** So many new notes can be indexed within the keystroke that searches them. */
const FEW_NEW = 20

const index = (note: Note): unknown => indexesOfNote(note, campaign)

/** Indexes the notes in the background, and again after an import. True once a search of their texts is quick. */
export function useNotesIndexed(notes: readonly Note[]): boolean {
  const [batch, setBatch] = useState(notes)
  if (notes.length > batch.length + FEW_NEW) setBatch(notes)
  return useWorkedThrough(batch, index)
}
