import type { Countdown, TimedEvent } from '../campaign/tracks'
import { DAY_SECONDS } from '../party/clock'
import { newCountdown } from '../party/countdowns'
import { sampleId } from './person'

const [CATCHING_ON, PEAL] = ['The Tallymen catch on', 'The dawn peal is due']

export const TRACKS: (Countdown | TimedEvent)[] = [
  newCountdown(sampleId(CATCHING_ON), { name: CATCHING_ON, filled: 2 }),
  { kind: 'event', id: sampleId(PEAL), name: PEAL, at: DAY_SECONDS + 6 * 3600 },
]
