import './pins.css'
import type { ShownPicture } from '@shared/campaign/picture'
import type { Pin } from '@shared/campaign/pin'
import { PinLayer } from '@shared/pictures/PinMarks'
import { pinsOn, spotAt } from '@shared/pictures/pins'
import { MapPinPlus } from 'lucide-react'
import { useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { newId } from '../state/random'
import { IconButton } from '../ui/Button'
import { PictureFrame, type PictureFrameProps } from './PictureFrame'
import { PanZoomArea } from './PictureViewer'
import { PinButton } from './PinButton'

interface PinsProps {
  picture: ShownPicture
  /** One that has been placed, and is not saved until it is named. */
  placed?: Pin | null
  onNamed?: () => void
}

/** The GM's pins, as the child of a `PictureFrame`. */
export function Pins({ picture, placed, onNamed }: PinsProps): ReactNode {
  useRecords('pin')
  const saved = pinsOn(campaign, picture.file)
  const pins = placed && !saved.some(({ id }) => id === placed.id) ? [...saved, placed] : saved
  return (
    <PinLayer picture={picture}>
      {pins.map((pin) => (
        <PinButton
          key={pin.id}
          pin={pin}
          picture={picture}
          onNamed={pin.id === placed?.id ? onNamed : undefined}
        />
      ))}
    </PinLayer>
  )
}

/** A `PictureViewer` with the picture's pins, and the tool that adds one. */
export default function PinnedPicture(props: PictureFrameProps): ReactNode {
  const { picture } = props
  const adder = useRef<HTMLButtonElement>(null)
  const [isPlacing, setPlacing] = useState(false)
  const [placed, setPlaced] = useState<Pin | null>(null)

  const place = ({ currentTarget, detail, clientX, clientY }: MouseEvent<HTMLElement>): void => {
    const frame = currentTarget.getBoundingClientRect()
    const box = currentTarget.parentElement?.querySelector('.pin-layer')?.getBoundingClientRect()
    if (!box) return
    const isByKey = detail === 0
    const [left, top] = isByKey ? [frame.x + frame.width / 2, frame.y + frame.height / 2] : [clientX, clientY]
    const spot = spotAt((left - box.x) / box.width, (top - box.y) / box.height)
    setPlaced({
      kind: 'pin',
      id: newId(),
      file: picture.file,
      ...spot,
      name: '',
      targetId: null,
      revealed: false,
    })
    setPlacing(false)
  }
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return
    event.stopPropagation()
    adder.current?.focus()
  }
  const onNamed = (): void => {
    if (placed && !campaign.get('pin', placed.id)) requestAnimationFrame(() => adder.current?.focus())
    setPlaced(null)
  }

  return (
    <PanZoomArea
      picture={picture}
      tools={
        <IconButton ref={adder} small label="Add a pin" icon={MapPinPlus} onClick={() => setPlacing(true)} />
      }
    >
      <PictureFrame {...props}>
        <Pins picture={picture} placed={placed} onNamed={onNamed} />
      </PictureFrame>
      {isPlacing && (
        <button
          autoFocus
          type="button"
          className="pin-placer"
          onClick={place}
          onKeyDown={cancelOnEscape}
          onBlur={() => setPlacing(false)}
        >
          <span>Click where the pin goes, or press Enter for the middle</span>
        </button>
      )}
    </PanZoomArea>
  )
}
