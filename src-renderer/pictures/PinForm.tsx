import { KINDS } from '@shared/campaign/kinds'
import type { Pin } from '@shared/campaign/pin'
import { linkSuggestions } from '@shared/notes/completion'
import { pageById, type PageRecord } from '@shared/notes/pages'
import { folderOf, targetByLabel } from '@shared/notes/resolve'
import { displayName } from '@shared/rules/sheet'
import { useState, type FormEvent, type ReactNode, type RefObject } from 'react'
import { Popover } from 'react-aria-components'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { keepFocusNear } from '../state/resting-focus'
import type { Suggestion } from '../ui/AddField'
import { Button } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { FocusReturn } from '../ui/FocusReturn'
import { SuggestingInput } from '../ui/SuggestingInput'
import { pinMention, removePin } from './pin-actions'

const SUGGESTED = 6

interface PinFormProps {
  /** It is added to the campaign on saving, if it is not there yet. */
  pin: Pin
  anchor: RefObject<HTMLElement | null>
  onClose: () => void
}

export function PinForm({ pin, anchor, onClose }: PinFormProps): ReactNode {
  const [isNew] = useState(() => !campaign.get('pin', pin.id))
  const [picked, setPicked] = useState<PageRecord | undefined>(() => pageById(campaign, pin.targetId))
  const [sought, setSought] = useState<string>()
  const [typedName, setName] = useState(isNew ? undefined : pin.name)
  const [problem, setProblem] = useState('')
  const label = sought?.trim()
  const target = picked ?? (label ? targetByLabel({ label, fromId: pin.id }, campaign) : undefined)
  const name = typedName ?? target?.name ?? ''

  const suggest = (text: string): Suggestion[] =>
    linkSuggestions(campaign, text, SUGGESTED).map((each) => ({
      name: displayName(each),
      note: folderOf(each) || KINDS[each.kind].noun,
      take: () => setPicked(each),
    }))
  const save = (event: FormEvent): void => {
    event.preventDefault()
    if (label && !target)
      return setProblem('Nothing has that name. Choose from the list, or leave this empty.')
    const targetId = sought === undefined ? pin.targetId : null
    const saved = { ...pin, name: name.trim(), targetId: target?.id ?? targetId }
    if (commit(`${isNew ? 'add' : 'change'} ${pinMention(saved)}`, { put: [saved] })) onClose()
  }
  const remove = (): void => {
    keepFocusNear(anchor.current)
    removePin(pin)
  }

  return (
    <Popover className="popover pin-form" aria-label="Pin" triggerRef={anchor} isOpen onOpenChange={onClose}>
      <form className="stack" onSubmit={save}>
        <div className="field">
          <span>Opens</span>
          <SuggestingInput
            autoFocus
            label="Opens"
            placeholder="A note, character or encounter"
            aria-invalid={problem !== ''}
            value={picked ? displayName(picked) : (sought ?? '')}
            onChange={(typed) => {
              setSought(typed)
              setPicked(undefined)
              setProblem('')
            }}
            suggest={suggest}
          />
        </div>
        {problem && (
          <p role="alert" className="problem small-print">
            {problem}
          </p>
        )}
        <label className="field">
          <span>Name, which players read once it is revealed</span>
          <TextInput label="Name" dir="auto" value={name} onChange={setName} />
        </label>
        <div className="row">
          <Button small look="primary" type="submit">
            {isNew ? 'Add' : 'Save'}
          </Button>
          <Button small onClick={onClose}>
            Cancel
          </Button>
          {!isNew && (
            <Button small look="danger" onClick={remove}>
              Remove
            </Button>
          )}
        </div>
      </form>
      <FocusReturn />
    </Popover>
  )
}
