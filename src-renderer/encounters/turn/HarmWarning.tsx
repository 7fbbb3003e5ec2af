import type { Action, Attack } from '@shared/encounter/actions'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { reachObjection } from '@shared/encounter/map/objections'
import { findFighter, labelOf } from '@shared/encounter/roster'
import { attackOdds } from '@shared/rules/attack-odds'
import { successChance } from '@shared/rules/chances'
import { canHarm, DISTRACTIONS } from '@shared/rules/harm'
import { isGiant } from '@shared/rules/kaiju'
import { conditionOf } from '@shared/rules/powers'
import type { Strike } from '@shared/rules/to-hit'
import type { ReactNode } from 'react'
import { OnlyEpic } from '../../fights/OnlyEpic'
import { Button } from '../../ui/Button'

interface WarningProps {
  fight: Fight
  target: Fighter
  strike: Strike
  attack: Attack
  act: (action: Action) => void
}

/** Says so when the chosen attack can do no harm, and why. */
export function HarmWarning({ fight, target, strike, attack, act }: WarningProps): ReactNode {
  const name = labelOf(fight, target)
  const attacker = findFighter(fight, strike.attacker.id)
  const tooFar = attacker && reachObjection(fight, attacker, target, strike.arm)
  if (tooFar) return <p className="callout warn-tone">{tooFar.reason}</p>
  if (conditionOf(strike.arm)) return null
  if (canHarm(strike.arm, target, fight.rules)) {
    const { stun, wound, hit } = attackOdds(strike)
    const reason = hit === 0 ? 'no roll can hit' : 'no roll can beat their Toughness'
    const harmless = successChance(stun) + successChance(wound) === 0 && !attack.forHold
    return (
      harmless && (
        <p className="callout warn-tone">
          This attack cannot harm {name}: {reason}.
        </p>
      )
    )
  }
  return (
    <div className="callout warn-tone stack tight">
      <OnlyEpic name={name} />
      {isGiant(target, fight.rules) && (
        <div className="row wrap">
          {DISTRACTIONS.map((penalty) => (
            <Button
              key={penalty}
              small
              onClick={() => act({ type: 'distract', targetId: target.id, penalty })}
            >
              Distract −{penalty}
            </Button>
          ))}
          <Button small look="quiet" onClick={() => act(attack)}>
            Attack anyway
          </Button>
        </div>
      )}
    </div>
  )
}
