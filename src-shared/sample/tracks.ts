import type { Contest, Countdown, TimedEvent } from '../campaign/tracks'
import { DAY_SECONDS } from '../party/clock'
import { newContest } from '../party/contests'
import { newCountdown } from '../party/countdowns'
import { choiceOf } from '../rules/score-tests'
import { sampleId } from './person'

const [CATCHING_ON, PEAL] = ['The Tallymen catch on', 'The dawn peal is due']

const TAILING = 'Tailing the cart'

export const TRACKS: (Contest | Countdown | TimedEvent)[] = [
  newContest(
    sampleId(TAILING),
    { characterId: sampleId('Tobias Wren'), score: choiceOf(['Rogue', 'Stealth']) },
    {
      name: TAILING,
      resisting: { characterId: sampleId('Mags Dunmore'), score: choiceOf(['Awareness']) },
      lead: -3,
      rolls: 2,
    },
  ),
  newCountdown(sampleId(CATCHING_ON), { name: CATCHING_ON, filled: 2 }),
  { kind: 'event', id: sampleId(PEAL), name: PEAL, at: DAY_SECONDS + 6 * 3600 },
]
