import { NoteBody, picturesBy } from '@shared/notes/NoteBody'
import type { NoteTree } from '@shared/notes/tree'
import type { ReactNode } from 'react'
import { PrintedPicture } from './PrintedPicture'

/** In millimetres: the width of the text, and the `--tallest` of its stylesheet. */
const ROOM = { width: 150, height: 190 }

const PICTURES = picturesBy((props) => <PrintedPicture {...props} room={ROOM} />)

export function PrintedText({ tree }: { tree: NoteTree }): ReactNode {
  return (
    <div className="markdown">
      <NoteBody tree={tree} components={PICTURES} />
    </div>
  )
}
