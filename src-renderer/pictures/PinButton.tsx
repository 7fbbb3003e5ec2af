import type { ShownPicture } from '@shared/campaign/picture'
import type { Pin } from '@shared/campaign/pin'
import { pageById } from '@shared/notes/pages'
import { pinPlacing } from '@shared/pictures/PinMarks'
import { spotAt } from '@shared/pictures/pins'
import { displayName } from '@shared/rules/sheet'
import { Eye, EyeOff, Pencil } from 'lucide-react'
import { useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react'
import { useCampaign } from '../state/campaign'
import { lookUp } from '../state/pane'
import { IconButton } from '../ui/Button'
import { movePin, pinMention, removePin, toggleRevealed } from './pin-actions'
import { PinForm } from './PinForm'
import { bringIntoView, shareInView } from './regions'
import { usePinDrag } from './use-pin-drag'

/** In shares of what is in view. */
const NUDGE = { plain: 0.01, withShift: 0.1 }

const DIRECTIONS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

interface PinButtonProps {
  pin: Pin
  picture: ShownPicture
  /** Only for a pin that has just been placed, and opens with its form. */
  onNamed?: () => void
}

export function PinButton({ pin, picture, onNamed }: PinButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null)
  const target = useCampaign((reader) => pageById(reader, pin.targetId))
  const [isEditing, setEditing] = useState(false)
  const { spot, handlers } = usePinDrag(pin, (to) => movePin(pin, to, 'drag'))
  const edit = (): void => {
    // The form hands the focus back to whatever had it.
    button.current?.focus({ preventScroll: true })
    setEditing(true)
  }
  const onFocus = ({ currentTarget }: FocusEvent<HTMLElement>): void => {
    if (onNamed) setEditing(true)
    else if (currentTarget.matches(':focus-visible')) bringIntoView(picture, pin)
  }

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const direction = DIRECTIONS[event.key]
    const removes = event.key === 'Delete' || event.key === 'Backspace'
    if (event.defaultPrevented || !(direction ?? removes)) return
    event.preventDefault()
    if (!direction) {
      event.currentTarget.closest<HTMLElement>('.pan-zoom')?.focus()
      return removePin(pin)
    }
    const step = (event.shiftKey ? NUDGE.withShift : NUDGE.plain) * shareInView(picture)
    const to = spotAt(pin.x + direction[0] * step, pin.y + direction[1] * step)
    movePin(pin, to, 'nudge')
    bringIntoView(picture, to)
  }

  const mention = pinMention(pin)
  return (
    <span {...pinPlacing(spot, pin.revealed)} data-own-drag>
      <button
        ref={button}
        type="button"
        className="pin-mark"
        aria-label={`${pin.revealed ? 'Revealed pin' : 'Pin'}: ${displayName(pin)}`}
        title={`${target ? `Opens ${displayName(target)}. ` : ''}Drag it, or use the arrow keys, to move it.`}
        {...handlers}
        onClick={({ shiftKey }) => (target ? lookUp(target, { beside: shiftKey }) : edit())}
        onKeyDown={onKeyDown}
        autoFocus={onNamed !== undefined}
        onFocus={onFocus}
      >
        {pin.name && <bdi>{pin.name}</bdi>}
      </button>
      <span className="pin-tools">
        <IconButton
          small
          label={pin.revealed ? `Hide ${mention} from the players` : `Reveal ${mention} to the players`}
          icon={pin.revealed ? EyeOff : Eye}
          onClick={() => toggleRevealed(pin)}
        />
        <IconButton small label={`Change ${mention}`} icon={Pencil} onClick={edit} />
      </span>
      {isEditing && (
        <PinForm
          pin={pin}
          anchor={button}
          onClose={() => {
            setEditing(false)
            onNamed?.()
          }}
        />
      )}
    </span>
  )
}
