import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { costObjection, othersCaught, sceneryCaught } from '@shared/encounter/powers'
import { labelOf, sceneryLabel } from '@shared/encounter/roster'
import { smashTest } from '@shared/encounter/scenery'
import { effectText } from '@shared/notation/power-effects'
import { firstFew } from '@shared/numbers'
import { ENERGY_NAMES, fuelOf } from '@shared/rules/kaiju'
import type { Arm } from '@shared/rules/profile'
import type { ReactNode } from 'react'
import { damageChance } from './brief-odds'

const MOST_NAMED = 8

interface PowerNoteProps {
  fight: Fight
  user: Fighter
  target: Fighter
  arm: Arm
  /** A few words on the odds against someone else in the zone. */
  oddsAgainst: (other: Fighter) => string
}

/** What the chosen power costs and does, and all else that is in its way. Nothing for a weapon. */
export function PowerNote({ fight, user, target, arm, oddsAgainst }: PowerNoteProps): ReactNode {
  if (!arm.power) return null
  const unpaid = costObjection(fight, user, arm)
  const caught = [
    ...othersCaught(fight, user, target, arm).map(
      (other) => `${labelOf(fight, other)} (${oddsAgainst(other)})`,
    ),
    ...sceneryCaught(fight, target, arm).map(
      (thing) =>
        `${sceneryLabel(fight, thing)} (${damageChance(fight, smashTest(fight, user, arm, thing), thing)})`,
    ),
  ]
  return (
    <p className={`callout small-print ${unpaid ? 'warn-tone' : 'mystic-tone'}`}>
      <b>{arm.key}</b>, for {arm.power.cost} {ENERGY_NAMES[fuelOf(user.sheet)]}:{' '}
      {effectText(arm.power.effect)}.
      {caught.length > 0 && ` Also in its way: ${firstFew(caught, MOST_NAMED)}.`}
      {unpaid && ` ${unpaid.reason}`}
    </p>
  )
}
