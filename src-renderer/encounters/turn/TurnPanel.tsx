import './turn.css'
import type { Action } from '@shared/encounter/actions'
import { attackOn } from '@shared/encounter/aim'
import type { Fighter } from '@shared/encounter/fighter'
import { hostOf } from '@shared/encounter/roster'
import { strikeOf } from '@shared/encounter/strikes'
import type { ReactNode } from 'react'
import { EnergyBar } from '../fighter/EnergyBar'
import { AttackChoices } from './AttackChoices'
import { briefOdds } from './brief-odds'
import { Circumstances } from './Circumstances'
import { Duel } from './Duel'
import { HarmWarning } from './HarmWarning'
import { PowerNote } from './PowerNote'
import { StrikeSums } from './StrikeSums'
import type { TurnProps } from './turn-props'
import { TurnButtons } from './TurnButtons'

function AttackCard({
  fight,
  send,
  fighter,
  aim,
  offers,
  target,
}: TurnProps & { target: Fighter }): ReactNode {
  const attack = attackOn(fight, fighter, target, aim.chosen)
  const strike = strikeOf(fight, fighter, target, attack)
  const act = (action: Action): void => void send({ type: 'act', fighterId: fighter.id, action })
  return (
    <>
      <div className="card attack-card">
        <AttackChoices fight={fight} fighter={fighter} target={target} aim={aim} offers={offers} />
        <Circumstances
          fight={fight}
          fighter={fighter}
          strike={strike}
          attack={attack}
          send={send}
          choose={aim.choose}
          toggles={offers.toggles}
        />
        <StrikeSums strike={strike} />
      </div>
      <PowerNote
        fight={fight}
        user={fighter}
        target={target}
        arm={strike.arm}
        oddsAgainst={(other) => briefOdds(fight, aim, other)}
      />
      <HarmWarning fight={fight} target={target} strike={strike} attack={attack} act={act} />
    </>
  )
}

/** A turn in the standard or the phased order. */
export function TurnPanel(props: TurnProps): ReactNode {
  const { fight, fighter, aim, offers, inspect } = props
  return (
    <>
      <Duel fight={fight} acting={fighter} target={aim.target} inspect={inspect} />
      {aim.choosing && aim.target && <AttackCard {...props} target={aim.target} />}
      <TurnButtons {...props} />
      {offers.energy.length > 0 && <EnergyBar fighter={hostOf(fight, fighter)} offers={offers.energy} />}
    </>
  )
}
