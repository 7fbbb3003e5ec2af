import { CATEGORY_NAMES } from '@shared/notes/categories'
import { hasPictures, linesOf } from '@shared/notes/tree'
import { mayOutgrowPage, roomForText } from '@shared/print/picture-room'
import type { PrintedNote } from '@shared/print/printed-note'
import type { ReactNode } from 'react'
import { Masthead, RunningHead } from './parts'
import { PrintedPicture } from './PrintedPicture'
import { PrintedText } from './PrintedText'

/** About half a page, and half that beside a picture. A shorter note is kept on one page, and needs no running head. */
const LONG = { letters: 1500, lines: 16 }

/** In millimetres, on the wider and the taller of the papers. */
const ROOM = { width: 190, page: 269, plate: 110 }

export function NotePage({ note: { name, category, body, picture } }: { note: PrintedNote }): ReactNode {
  const kind = category === 'other' ? 'Note' : CATEGORY_NAMES[category].one
  const share = picture ? 0.5 : 1
  const lines = linesOf(body)
  const isLong =
    hasPictures(body) ||
    lines.join('').length > LONG.letters * share ||
    lines.length > LONG.lines * share ||
    (category === 'handout' && !!picture && mayOutgrowPage(body))
  const note = (
    <div className={`note ${category}${isLong ? '' : ' short'}`}>
      <Masthead kind={isLong ? undefined : kind} title={name} />
      {picture && (
        <PrintedPicture
          className="plate"
          style={
            category === 'handout'
              ? { maxHeight: `max(var(--plate-height), var(--page-height) - ${roomForText(body)}mm)` }
              : undefined
          }
          picture={picture}
          room={{
            width: ROOM.width,
            height: category === 'handout' ? Math.max(ROOM.plate, ROOM.page - roomForText(body)) : ROOM.plate,
          }}
          alt={`Picture for ${name}`}
        />
      )}
      <PrintedText tree={body} />
    </div>
  )
  return isLong ? (
    <RunningHead kind={kind} title={name}>
      {note}
    </RunningHead>
  ) : (
    note
  )
}
