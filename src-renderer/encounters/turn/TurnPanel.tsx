import './turn.css'
import type { Action } from '@shared/encounter/actions'
import { attackOn } from '@shared/encounter/aim'
import type { CountdownFight, Fight, FighterIn } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { strikeOf } from '@shared/encounter/strikes'
import type { ReactNode } from 'react'
import { EnergyBar } from '../fighter/EnergyBar'
import type { Running } from '../runner/running'
import { AttackChoices } from './AttackChoices'
import { Circumstances } from './Circumstances'
import { Duel } from './Duel'
import { HarmWarning } from './HarmWarning'
import { StrikeSums } from './StrikeSums'
import { TurnButtons } from './TurnButtons'
import type { Aim } from './use-aim'

export interface TurnProps<F extends Fight = CountdownFight> extends Running<F> {
  fighter: FighterIn<F>
  aim: Aim
  inspect: (id: string) => void
}

function AttackCard({ fight, send, fighter, aim, target }: TurnProps & { target: Fighter }): ReactNode {
  const attack = attackOn(fight, fighter, target, aim.chosen)
  const strike = strikeOf(fight, fighter, target, attack)
  const act = (action: Action): void => void send({ type: 'act', fighterId: fighter.id, action })
  return (
    <>
      <div className="card attack-card">
        <AttackChoices fight={fight} fighter={fighter} target={target} aim={aim} />
        <Circumstances
          fight={fight}
          fighter={fighter}
          strike={strike}
          attack={attack}
          send={send}
          choose={aim.choose}
        />
        <StrikeSums strike={strike} />
      </div>
      <HarmWarning fight={fight} target={target} strike={strike} attack={attack} act={act} />
    </>
  )
}

/** A turn in the standard or the phased order. */
export function TurnPanel(props: TurnProps): ReactNode {
  const { fight, send, fighter, aim, inspect } = props
  return (
    <>
      <Duel fight={fight} acting={fighter} target={aim.target} inspect={inspect} />
      {aim.choosing && aim.target && <AttackCard {...props} target={aim.target} />}
      <TurnButtons fight={fight} send={send} fighter={fighter} aim={aim} />
      <EnergyBar fight={fight} send={send} fighter={fighter} />
    </>
  )
}
