import type { Display } from '@shared/player/display'
import type { KeptBack } from '@shared/player/gate'
import { keptBackFrom } from '@shared/player/view'
import { useEffect, useMemo, useRef, type ReactNode } from 'react'
import { KeptBackNotice } from '../secrets/KeptBackNotice'
import { useKeptBack } from '../secrets/use-kept-back'
import { campaign } from '../state/campaign'
import { Button } from '../ui/Button'
import { displayOf, useShowing } from './showing'
import type { Choosing } from './use-choosing'

const allowedIn = (display: Display, more: KeptBack[] = []): string[] => [
  ...(('allowed' in display && display.allowed) || []),
  ...more.map(({ words }) => words),
]

/** Stands under the portrait or handout that waits. */
export function WaitingQuestion({ display, show }: { display: Display } & Pick<Choosing, 'show'>): ReactNode {
  const root = useRef<HTMLDivElement>(null)
  const names = useMemo(() => keptBackFrom(campaign, display), [display])
  useEffect(() => void root.current?.scrollIntoView({ block: 'nearest' }), [])
  const answer = (allowed: string[]): void => {
    // The button is about to go.
    ;(root.current?.previousElementSibling as HTMLElement | null)?.focus()
    show(display, allowed)
  }
  return (
    <div ref={root} role="alert" className="player-question">
      <KeptBackNotice names={names}>
        <div className="row wrap">
          <Button small onClick={() => answer(allowedIn(display))}>
            Show without the name
          </Button>
          <Button small onClick={() => answer(allowedIn(display, names))}>
            Show as typed
          </Button>
        </div>
      </KeptBackNotice>
    </div>
  )
}

/** For what is on show, which may have been edited since it was put up. */
export function ReplacedNames({ show }: Pick<Choosing, 'show'>): ReactNode {
  const showing = useShowing()
  const display = useMemo(() => displayOf(showing), [showing])
  const names = useKeptBack(display)
  return (
    <KeptBackNotice names={names}>
      <div className="row wrap">
        <span className="grow">The players read an alias or “someone”.</span>
        <Button small onClick={() => show(display, allowedIn(display, names))}>
          Show as typed
        </Button>
      </div>
    </KeptBackNotice>
  )
}
