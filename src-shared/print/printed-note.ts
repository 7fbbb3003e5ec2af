import type { Note, NoteCategory } from '../campaign/note'
import type { ShownPicture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'
import { drawnText } from '../notes/embeds'
import { NO_TEXT, type NoteTree } from '../notes/tree'
import { pictureOfNote } from '../pictures/note-picture'
import { pinsOn, withPins, type ShownPins } from '../pictures/pins'
import { picturesShownIn } from '../pictures/uses'
import type { Gate } from '../player/gate'
import { displayName } from '../rules/sheet'
import type { PrintJob } from './job'
import { portraitUrl } from './printed-character'
import { textForGm } from './printed-text'

export interface PrintedNote {
  name: string
  category: NoteCategory
  /** With each link as words. */
  body: NoteTree
  /** A string is a data URL. */
  picture: ShownPicture | string | null
  pins?: ShownPins
}

/** A handout is the same in both editions, since the GM's copy may be passed across the table. */
export function printedNote(
  campaign: CampaignReader,
  note: Note,
  edition: PrintJob['edition'],
  gate: Gate,
): PrintedNote {
  const { category, body, portraitId } = note
  const fields = {
    name: displayName(note),
    category,
    picture: pictureOfNote(note, campaign) ?? portraitUrl(campaign, portraitId),
  }
  return edition === 'player' || category === 'handout'
    ? gate.pass(
        withPins({ ...fields, body: drawnText(body, note.id, 'player', campaign) }, campaign, 'player'),
      )
    : withPins(
        {
          ...fields,
          body: textForGm(body, note.id, campaign),
        },
        campaign,
        'gm',
      )
}

/** For the GM's edition: a handout's pictures once more, apart from it, where they have pins that it leaves out. */
export function pinKeysOf(campaign: CampaignReader, note: PrintedNote): PrintedNote[] {
  if (note.category !== 'handout') return []
  return picturesShownIn(note)
    .filter(({ file }) => pinsOn(campaign, file).some(({ revealed }) => !revealed))
    .map((picture): PrintedNote => ({
      name: `${note.name}: the GM’s pins`,
      category: 'other',
      body: NO_TEXT,
      picture,
    }))
    .map((key) => withPins(key, campaign, 'gm'))
}
