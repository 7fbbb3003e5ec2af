import type { Display } from '@shared/player/display'
import { isSame } from '@shared/same'
import { useState } from 'react'
import { slipsIn, type PlayerText } from '../secrets/SlipNotice'
import { campaign } from '../state/campaign'
import { useSteady } from '../ui/use-steady'
import { displayOf, useShowing, type Showing } from './showing'

export interface Choosing {
  choose: (change: Partial<Showing>) => void
  /** The portrait or handout that waits because its text gives a secret name. */
  heldId: string | null
  showHeld: () => void
}

export function textOf(id: string): PlayerText {
  const note = campaign.get('note', id)
  return note ? { notes: [note] } : { describedIds: [id] }
}

const subjectOf = (display: Display): string | null =>
  display.type === 'portrait' ? display.characterId : display.type === 'handout' ? display.noteId : null

/** Every choice of what to show. What the players have read cannot be undone, so a secret name waits for the GM's word. */
export function useChoosing(): Choosing {
  const [held, setHeld] = useState<Display | null>(null)
  const [allowed, setAllowed] = useState<Display | null>(null)
  const choose = useSteady((change: Partial<Showing>) => {
    const now = useShowing.getState()
    const wanted = displayOf({ ...now, ...change })
    const id = subjectOf(wanted)
    const unchanged = isSame(wanted, displayOf(now))
    const isCleared = unchanged && (now.open || isSame(wanted, allowed))
    const waits = id !== null && !isCleared && slipsIn(textOf(id), campaign).length > 0
    if (waits || Object.keys(change).length > 0) setHeld(waits ? wanted : null)
    if (!waits) useShowing.setState(change)
    // Its list comes up, over a blank screen.
    else if (unchanged || wanted.type !== now.type)
      useShowing.setState({
        type: wanted.type,
        [wanted.type === 'portrait' ? 'characterId' : 'noteId']: null,
      })
  })
  return {
    choose,
    heldId: held && subjectOf(held),
    showHeld() {
      if (held) useShowing.setState(held)
      setAllowed(held)
      setHeld(null)
    },
  }
}
