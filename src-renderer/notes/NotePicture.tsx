import './note-picture.css'
import type { Note } from '@shared/campaign/note'
import { PICTURE_TYPES } from '@shared/campaign/picture'
import { thumbnailIdOf } from '@shared/pictures/note-picture'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import type { AddedPicture } from '../pictures/add-picture'
import { PicturePicker } from '../pictures/PicturePicker'
import { campaign, useCampaign, useRecord } from '../state/campaign'
import { commit } from '../state/commit'
import { usePortrait } from '../state/portraits'
import { onDemand } from '../ui/on-demand'

const PinnedPicture = onDemand(() => import('../pictures/PinnedPicture'))

const read = async (file: File): Promise<AddedPicture> =>
  (await import('../pictures/add-picture')).addPicture(file)

function setPicture(noteId: string, added: AddedPicture | null): void {
  // A picture takes a while to read, and the note may have changed meanwhile.
  const note = campaign.get('note', noteId)
  if (!note) return
  const changed = { ...note, pictureId: added?.picture.id ?? null, portraitId: null }
  commit(`change the picture of ${displayName(note)}`, { put: [...(added?.records ?? []), changed] })
}

function Shown({ note }: { note: Note }): ReactNode {
  const picture = useRecord('picture', note.pictureId)
  const older = usePortrait(note.portraitId)
  const alt = `Picture: ${displayName(note)}`
  if (!picture) return older && <img className="note-picture" src={older} alt={alt} />
  return (
    <div className="note-viewer" style={{ aspectRatio: picture.width / picture.height }}>
      <PinnedPicture picture={picture} alt={alt} />
    </div>
  )
}

/** The one picture above a handout's text, which can be panned and zoomed. */
export function NotePicture({ note }: { note: Note }): ReactNode {
  const thumbnailId = useCampaign((reader) => thumbnailIdOf(note, reader))
  if (note.category !== 'handout' && !thumbnailId) return null
  return (
    <div className="note-plate">
      {thumbnailId && <Shown note={note} />}
      <PicturePicker
        name={note.name}
        portraitId={thumbnailId}
        accept={Object.values(PICTURE_TYPES).join()}
        read={read}
        onPick={(added) => setPicture(note.id, added)}
      />
      {!thumbnailId && (
        <p className="soft small-print">
          Players can be shown a handout: its name, its picture and its text.
        </p>
      )}
    </div>
  )
}
