import './lead-track.css'
import type { ReactNode } from 'react'

interface LeadTrackProps {
  /** The standing, in words. */
  label: string
  lead: number
  goal: number
}

/** A marker that is pulled left by the acting side and right by the other. It scales with the text around it. */
export function LeadTrack({ label, lead, goal }: LeadTrackProps): ReactNode {
  const places = Array.from({ length: 2 * goal + 1 }, (_, index) => goal - index)
  return (
    <div role="img" aria-label={label} className="lead-track">
      {places.map((place) => (
        <span
          key={place}
          data-marker={place === lead || undefined}
          data-gained={(place * lead >= 0 && Math.abs(place) < Math.abs(lead)) || undefined}
          data-middle={place === 0 || undefined}
        >
          {place === lead && Math.abs(lead)}
        </span>
      ))}
    </div>
  )
}
