import type { Display } from '@shared/player/display'
import { keptBackFrom } from '@shared/player/view'
import { isSame } from '@shared/same'
import { useState } from 'react'
import { campaign } from '../state/campaign'
import { useSteady } from '../ui/use-steady'
import { displayOf, useShowing, type Showing } from './showing'

export interface Choosing {
  choose: (change: Partial<Showing>) => void
  /** The portrait or handout that waits because its text gives a secret name. */
  waiting: Display | null
  /** Puts a display up, with these secret words as typed and any others replaced. */
  show: (display: Display, allowed: string[]) => void
}

/** Every choice of what to show. What the players have read cannot be undone, so a secret name waits for the GM's word. */
export function useChoosing(): Choosing {
  const [waiting, setWaiting] = useState<Display | null>(null)
  const [answered, setAnswered] = useState<Display | null>(null)
  const choose = useSteady((change: Partial<Showing>) => {
    const now = useShowing.getState()
    const unchanged = isSame(displayOf({ ...now, ...change }), displayOf(now))
    // The GM's word holds for one showing.
    const chosen = unchanged ? change : { ...change, allowed: [] }
    const wanted = displayOf({ ...now, ...chosen })
    const isSettled = unchanged && (now.open || isSame(wanted, answered))
    const waits = 'allowed' in wanted && !isSettled && keptBackFrom(campaign, wanted).length > 0
    if (waits || Object.keys(change).length > 0) setWaiting(waits ? wanted : null)
    if (!waits) useShowing.setState(chosen)
    // Its list comes up, over a blank screen.
    else if (unchanged || wanted.type !== now.type)
      useShowing.setState({
        type: wanted.type,
        [wanted.type === 'portrait' ? 'characterId' : 'noteId']: null,
      })
  })
  return {
    choose,
    waiting,
    show(display, allowed) {
      useShowing.setState({ ...display, allowed })
      setAnswered(displayOf(useShowing.getState()))
      setWaiting(null)
    },
  }
}
