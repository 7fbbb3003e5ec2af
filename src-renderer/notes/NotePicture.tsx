import type { Note } from '@shared/campaign/note'
import type { Portrait } from '@shared/campaign/records'
import { displayName } from '@shared/rules/sheet'
import type { ReactNode } from 'react'
import { readPortrait } from '../pictures/portrait-file'
import { PortraitPicker } from '../pictures/PortraitPicker'
import { useHandedPicture } from '../pictures/use-handed-picture'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { usePortrait } from '../state/portraits'

/** A handout may fill a television. */
const HANDOUT_PIXELS = 1920

function setPicture(noteId: string, portrait: Portrait | null): void {
  // A picture takes a while to read, and the note may have changed meanwhile.
  const note = campaign.get('note', noteId)
  if (!note) return
  const changed = { ...note, portraitId: portrait?.id ?? null }
  commit(`change the picture of ${displayName(note)}`, { put: portrait ? [portrait, changed] : [changed] })
}

export function NotePicture({ note, reading }: { note: Note; reading: boolean }): ReactNode {
  const picture = usePortrait(note.portraitId)
  const handout = note.category === 'handout'
  // While it is being written, the picker does this.
  useHandedPicture(
    handout && reading ? (file) => readPortrait(file, HANDOUT_PIXELS, true) : null,
    (portrait) => setPicture(note.id, portrait),
  )
  if (reading)
    return picture && <img className="note-picture" src={picture} alt={`Picture: ${displayName(note)}`} />
  if (!handout && !note.portraitId) return null
  return (
    <div className="row note-picker">
      <PortraitPicker
        name={note.name}
        portraitId={note.portraitId}
        maxPixels={HANDOUT_PIXELS}
        onPaper
        onPick={(portrait) => setPicture(note.id, portrait)}
      />
      {handout && (
        <p className="soft">Players can be shown a handout: its name, its picture and all of its text.</p>
      )}
    </div>
  )
}
