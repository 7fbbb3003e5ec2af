import type { Note, NoteCategory } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { plainBody } from '../notes/links'
import { handoutBody } from '../player/secrets'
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

/** A handout is the same in both editions, since the GM's copy may be passed across the table. */
export function printedNote(campaign: CampaignReader, note: Note): PrintedNote {
  return {
    name: displayName(note),
    category: note.category,
    body: note.category === 'handout' ? handoutBody(note, campaign) : plainBody(note.body, campaign),
    picture: portraitUrl(campaign, note.portraitId),
  }
}
