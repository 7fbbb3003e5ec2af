import './portrait.css'
import { ImagePlus, X } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { notify } from '../state/notices'
import { Avatar } from '../ui/Avatar'
import { IconButton } from '../ui/Button'
import { Glyph } from '../ui/Glyph'
import { initialsOf } from '@shared/initials'
import { useHandedPicture } from './use-handed-picture'

export interface PicturePickerProps<T> {
  name: string
  /** Of the portrait, or of the picture's preview. */
  portraitId: string | null
  /** The types of file that the chooser offers. */
  accept: string
  read: (file: File) => Promise<T>
  /** Commit what was read together with the record that points to it. Null removes the picture. */
  onPick: (picked: T | null) => void
}

/** A picture that is chosen by clicking, dropping or pasting. The CSS variable `--avatar` sets its size. */
export function PicturePicker<T>({
  name,
  portraitId,
  accept,
  read,
  onPick,
}: PicturePickerProps<T>): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  useHandedPicture(read, onPick)
  const take = (file: File | undefined): void => {
    if (file) read(file).then(onPick, (error: Error) => notify(error.message, 'warning'))
  }
  return (
    <div className="portrait-picker">
      <button
        type="button"
        className="portrait-choose"
        aria-label={
          portraitId ? 'Change the picture' : `Add a picture in place of the initials ${initialsOf(name)}`
        }
        title="Click to choose a picture, or drop or paste one"
        onClick={() => chooser.current?.click()}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault()
          take(event.dataTransfer.files[0])
        }}
      >
        <Avatar name={name} portraitId={portraitId} />
        <Glyph icon={ImagePlus} />
      </button>
      {portraitId && <IconButton small label="Remove the picture" icon={X} onClick={() => onPick(null)} />}
      <input
        ref={chooser}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          take(target.files?.[0])
          target.value = ''
        }}
      />
    </div>
  )
}
