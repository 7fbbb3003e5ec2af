import { NoteBody, picturesBy } from '@shared/notes/NoteBody'
import type { NoteTree } from '@shared/notes/tree'
import { PinMarks } from '@shared/pictures/PinMarks'
import type { ReactNode } from 'react'
import { PictureImage } from '../pictures/PictureImage'

const PICTURES = picturesBy((props) => (
  <>
    <PictureImage {...props} />
    <PinMarks picture={props.picture} />
  </>
))

export function ShownText({ tree }: { tree: NoteTree }): ReactNode {
  return <NoteBody tree={tree} components={PICTURES} />
}
