import type { Status } from '@shared/encounter/conditions'
import type { DamageState } from '@shared/rules/wreckage'
import type { ReactNode } from 'react'

/** Letters' worth of a chip's own padding and gap. */
const CHIP_EDGES = 2

/** How many of the gravest fit whole, leaving room to count the rest. The first is always shown. */
function fitting(conditions: Status[], letters: number): number {
  let used = 0
  const ends = conditions.map(({ text }) => (used += text.length + CHIP_EDGES))
  if (used <= letters) return conditions.length
  return Math.max(1, ends.filter((end) => end + 2 * CHIP_EDGES <= letters).length)
}

/** With `letters`, about so many are shown, and the rest are counted. A screen reader hears them all. */
export function Conditions({
  conditions,
  letters = Infinity,
}: {
  conditions: Status[]
  letters?: number
}): ReactNode {
  const shown = fitting(conditions, letters)
  return (
    conditions.length > 0 && (
      <span className="conditions" title={conditions.map(({ text }) => text).join(' · ')}>
        {conditions.map(({ text, tone }, index) => (
          <span key={index} className={index < shown ? `chip ${tone}-tone` : 'unseen'}>
            {text}
          </span>
        ))}
        {shown < conditions.length && (
          <span className="chip plain-tone conditions-more" aria-hidden>
            +{conditions.length - shown}
          </span>
        )}
      </span>
    )
  )
}

const DAMAGE_TONES = { intact: 'plain', damaged: 'warn', breached: 'danger', collapsed: 'danger' }

export function DamageChip({ damage }: { damage: DamageState }): ReactNode {
  return <span className={`chip ${DAMAGE_TONES[damage]}-tone`}>{damage}</span>
}
