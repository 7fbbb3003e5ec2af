import type { CountdownFight, Fight, FighterIn } from '@shared/encounter/fight'
import type { Running } from '../../fights/running'
import type { Offers } from '../offers/groups'
import type { Aim } from './use-aim'

export interface TurnProps<F extends Fight = CountdownFight> extends Running<F> {
  fighter: FighterIn<F>
  aim: Aim
  offers: Offers
  inspect: (id: string) => void
}
