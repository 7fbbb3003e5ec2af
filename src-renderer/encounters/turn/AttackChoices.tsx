import type { Action } from '@shared/encounter/actions'
import { attackOn } from '@shared/encounter/aim'
import { shotsLeft } from '@shared/encounter/ammunition'
import { nextCountAfter } from '@shared/encounter/countdown/next-action'
import type { CountdownFighter, Fighter } from '@shared/encounter/fighter'
import { canStrike } from '@shared/encounter/map/reach'
import { strikeOf } from '@shared/encounter/strikes'
import { attackOdds } from '@shared/rules/attack-odds'
import { isVehicle } from '@shared/rules/combatant'
import { ENERGY_NAMES, fuelOf } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import { coversZone } from '@shared/rules/powers'
import type { Arm } from '@shared/rules/profile'
import { STYLES, type Style } from '@shared/rules/styles'
import type { ReactNode } from 'react'
import { OddsTable, type OddsRow } from '../../fights/OddsTable'
import type { ChoiceOffer } from '../../fights/offers'
import { mainAction } from './main-action'
import type { TurnProps } from './turn-props'

function armDetail(fighter: CountdownFighter, arm: Arm, reaches: boolean): string {
  const left = shotsLeft(fighter, arm)
  const parts = [
    !reaches && (arm.weapon.ranged ? 'no shot' : 'out of reach'),
    fighter.stowed.includes(arm.key) && 'not drawn',
    left !== null && `${left} of ${arm.weapon.shots}`,
    arm.implicit && isVehicle(fighter) && 'a ram',
    arm.power && `${arm.power.cost} ${ENERGY_NAMES[fuelOf(fighter.sheet)]}`,
    coversZone(arm) && 'zone',
    arm.epic && 'epic',
  ]
  return parts.filter(Boolean).join(' · ')
}

function styleDetail({ toHit, defence }: Style): string {
  return [toHit !== 0 && `${signed(toHit)} hit`, defence !== 0 && `${signed(defence)} defend`]
    .filter(Boolean)
    .join(', ')
}

type ChoicesProps = Pick<TurnProps, 'fight' | 'fighter' | 'aim' | 'offers'> & { target: Fighter }

export function AttackChoices({ fight, fighter, target, aim, offers }: ChoicesProps): ReactNode {
  const current = attackOn(fight, fighter, target, aim.chosen)

  const row = (offer: ChoiceOffer): OddsRow => {
    const { weapon, style } = offer.choices
    const chosen = { ...aim.chosen, ...offer.choices }
    const strike = strikeOf(fight, fighter, target, attackOn(fight, fighter, target, chosen))
    // What Enter would do with this choice, which may be to draw or to reload.
    const action = (): Action => mainAction(fight, fighter, { ...aim, chosen }).action
    return {
      offer,
      detail: style
        ? styleDetail(STYLES[style])
        : armDetail(fighter, strike.arm, canStrike(fight, fighter, target, strike.arm)),
      chosen: style ? style === current.style : weapon === current.weapon,
      odds: attackOdds(strike),
      next: fight.order === 'phased' ? String(nextCountAfter(fight, fighter, action()) ?? '–') : undefined,
      preview: (on) => aim.preview(on ? action() : null),
    }
  }

  return (
    <OddsTable
      vehicle={isVehicle(target)}
      groups={[
        { title: 'Weapon', rows: offers.weapons.map(row) },
        { title: 'Style', rows: offers.styles.map(row) },
      ]}
    />
  )
}
