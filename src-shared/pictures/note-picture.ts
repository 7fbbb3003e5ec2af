import type { Note } from '../campaign/note'
import { previewIdOf, shownPicture, type ShownPicture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'

/** Null where the note has none, or one from format 1, which is a portrait. */
export function pictureOfNote({ pictureId }: Note, campaign: CampaignReader): ShownPicture | null {
  const picture = pictureId !== null && campaign.get('picture', pictureId)
  return picture ? shownPicture(picture) : null
}

/** The portrait that stands for a note's picture in a list. */
export function thumbnailIdOf(note: Note, campaign: CampaignReader): string | null {
  const picture = pictureOfNote(note, campaign)
  return picture ? previewIdOf(picture.file) : note.portraitId
}
