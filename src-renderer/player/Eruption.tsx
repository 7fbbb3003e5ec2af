import './eruption.css'
import type { FightView } from '@shared/player/fight-view'
import type { ReactNode } from 'react'
import { Face } from './Picture'

/** Fills the screen for a few seconds, then gives it back. The line of results says the same to a screen reader. */
export function Eruption({ view: { risen, portraits } }: { view: FightView }): ReactNode {
  if (!risen) return null
  return (
    <div key={risen.name} className="tv-eruption" aria-hidden>
      <Face name={risen.name} source={portraits[risen.portrait ?? -1]} />
      <b>{risen.name}</b>
    </div>
  )
}
