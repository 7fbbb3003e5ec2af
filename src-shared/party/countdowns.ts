import type { Change } from '../campaign/records'
import type { Countdown } from '../campaign/tracks'
import { clamp } from '../numbers'
import { displayName } from '../rules/sheet'

const USUAL_SEGMENTS = 6

export const newCountdown = (id: string, fields: Partial<Countdown> = {}): Countdown => ({
  kind: 'countdown',
  id,
  name: '',
  segments: USUAL_SEGMENTS,
  filled: 0,
  ...fields,
})

export const hasRunOut = ({ filled, segments }: Countdown): boolean => filled >= segments

export const countdownOutcome = (countdown: Countdown): string =>
  `The countdown has run out: ${displayName(countdown)}.`

/** The one way that a countdown moves, and so the one place where it runs out. */
export function moveCountdown(
  before: Countdown,
  { segments = before.segments, filled = before.filled }: Partial<Pick<Countdown, 'segments' | 'filled'>>,
): { change: Change; news: string[] } {
  const after = { ...before, segments, filled: clamp(filled, 0, segments) }
  const news = hasRunOut(after) && !hasRunOut(before) ? [countdownOutcome(after)] : []
  return { change: { put: [after], remove: [] }, news }
}
