import type { NoteCategory } from '@shared/campaign/note'
import { create } from 'zustand'
import { forgetWithCampaign } from '../state/per-campaign'

/** How the list of notes stands. None of it is saved. */
interface NoteBrowsing {
  /** Words, or a `#tag`. */
  query: string
  category: NoteCategory | null
  /** By row, the groups that have been opened or closed. */
  opened: Record<string, boolean>
  /** A folder is wherever a note says that it is, so one that has just been made or emptied is only here. */
  emptyFolders: string[]
  /** The folder whose path is being typed: an existing one, or a new one that starts as `path`. */
  naming: { path: string; isNew: boolean } | null
}

export const useNoteBrowsing = create<NoteBrowsing>(() => ({
  query: '',
  category: null,
  opened: {},
  emptyFolders: [],
  naming: null,
}))
forgetWithCampaign(() => useNoteBrowsing.setState(useNoteBrowsing.getInitialState()))

export const clearFilters = (): void => useNoteBrowsing.setState({ query: '', category: null })

export const showTagged = (tag: string): void =>
  useNoteBrowsing.setState({ query: `#${tag}`, category: null })

export function setOpen(keys: string[], isOpen: boolean): void {
  const { opened } = useNoteBrowsing.getState()
  if (keys.every((key) => opened[key] === isOpen)) return
  useNoteBrowsing.setState({ opened: { ...opened, ...Object.fromEntries(keys.map((key) => [key, isOpen])) } })
}
