import { newNote, type Note } from '@shared/campaign/note'
import { LIMITS } from '@shared/limits'
import { bindLinks, editableBody } from '@shared/notes/binding'
import { asExisting, foldersInUse, followPath } from '@shared/notes/folders'
import { likeliestReading, type Link } from '@shared/notes/links'
import { pageById, withTexts, type PageRecord } from '@shared/notes/pages'
import { folderOf } from '@shared/notes/resolve'
import { displayName } from '@shared/rules/sheet'
import { create } from 'zustand'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { lookUp } from '../state/pane'
import { newId } from '../state/random'

/** Where a link has just led. Whatever draws that record's text goes there, and clears this. */
export const useSoughtHeading = create<{ id: string; heading: string } | null>(() => null)

export function openTarget({ kind, id }: PageRecord, heading = '', { beside = false } = {}): void {
  useSoughtHeading.setState(heading ? { id, heading } : null, true)
  lookUp({ kind, id }, { beside })
}

/** The note that a link is waiting for, in the folder that the link gives or else beside the text that holds it. */
export function noteForLink({ label, fromId }: Pick<Link, 'label' | 'fromId'>): Note {
  const { path, name } = likeliestReading(label)
  const folder = followPath(path && !path.startsWith('.') ? '' : folderOf(pageById(campaign, fromId)), path)
  return newNote(newId(), {
    name: name.trim().slice(0, LIMITS.nameLength),
    folder: asExisting(folder, foldersInUse(campaign)),
  })
}

export function createLinkedNote({ label, fromId }: Link): void {
  const [from, note] = [pageById(campaign, fromId), noteForLink({ label, fromId })]
  const rebound =
    from &&
    withTexts(from, (text) =>
      bindLinks(editableBody(text, campaign), campaign, text, { picked: note, fromId }),
    )
  if (commit(`create ${displayName(note)}`, { put: rebound ? [note, rebound] : [note] })) openTarget(note)
}
