import type { Note, NoteCategory } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { plainBody } from '../notes/links'
import { displayName } from '../rules/sheet'
import { portraitUrl } from './printed-character'

export interface PrintedNote {
  name: string
  category: NoteCategory
  /** Markdown, with each link as a plain name. */
  body: string
  /** A data URL. */
  picture: string | null
}

export function printedNote(campaign: CampaignReader, note: Note): PrintedNote {
  return {
    name: displayName(note),
    category: note.category,
    body: plainBody(note.body, campaign),
    picture: portraitUrl(campaign, note.portraitId),
  }
}
