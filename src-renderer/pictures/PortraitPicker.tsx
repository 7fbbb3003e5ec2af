import './portrait.css'
import type { Portrait } from '@shared/campaign/records'
import { ImagePlus, X } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { notify } from '../state/notices'
import { Avatar } from '../ui/Avatar'
import { IconButton } from '../ui/Button'
import { Glyph } from '../ui/Glyph'
import { initialsOf } from '../ui/initials'
import { readPortrait } from './portrait-file'
import { useHandedPicture } from './use-handed-picture'

interface PortraitPickerProps {
  name: string
  portraitId: string | null
  /** Commit the portrait together with the record that points to it. Null removes the picture. */
  onPick: (portrait: Portrait | null) => void
  maxPixels?: number
  /** For a drawing in ink, which a dark screen would swallow. */
  onPaper?: boolean
}

/** A picture that is chosen by clicking, dropping or pasting. The CSS variable `--avatar` sets its size. */
export function PortraitPicker({
  name,
  portraitId,
  onPick,
  maxPixels = 512,
  onPaper,
}: PortraitPickerProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null)
  const read = (file: File): Promise<Portrait> => readPortrait(file, maxPixels, onPaper)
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
        accept="image/png,image/jpeg,image/webp,image/gif"
        onChange={({ target }) => {
          take(target.files?.[0])
          target.value = ''
        }}
      />
    </div>
  )
}
