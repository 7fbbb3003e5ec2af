import type { Action, Choices } from '@shared/encounter/actions'
import { attackOn } from '@shared/encounter/aim'
import { shotsLeft } from '@shared/encounter/ammunition'
import { nextCountAfter } from '@shared/encounter/countdown/next-action'
import type { CountdownFight } from '@shared/encounter/fight'
import type { CountdownFighter, Fighter } from '@shared/encounter/fighter'
import { strikeOf, stylesFor } from '@shared/encounter/strikes'
import { attackOdds } from '@shared/rules/attack-odds'
import { armsAgainst, isVehicle } from '@shared/rules/combatant'
import { signed } from '@shared/rules/modifiers'
import type { Arm } from '@shared/rules/profile'
import { STYLES, type Style } from '@shared/rules/styles'
import type { ReactNode } from 'react'
import { styleKey, weaponKey } from '../runner/keys'
import { mainAction } from './main-action'
import { OddsTable, type OddsRow } from './OddsTable'
import type { Aim } from './use-aim'

function armDetail(fighter: CountdownFighter, arm: Arm): string {
  const left = shotsLeft(fighter, arm)
  const parts = [
    fighter.stowed.includes(arm.key) && 'not drawn',
    left !== null && `${left} of ${arm.weapon.shots}`,
    arm.implicit && isVehicle(fighter) && 'a ram',
    arm.epic && 'epic',
  ]
  return parts.filter(Boolean).join(' · ')
}

function styleDetail({ toHit, defence }: Style): string {
  return [toHit !== 0 && `${signed(toHit)} hit`, defence !== 0 && `${signed(defence)} defend`]
    .filter(Boolean)
    .join(', ')
}

export function AttackChoices({
  fight,
  fighter,
  target,
  aim,
}: {
  fight: CountdownFight
  fighter: CountdownFighter
  target: Fighter
  aim: Aim
}): ReactNode {
  const current = attackOn(fight, fighter, target, aim.chosen)
  const row = (choices: Choices): Pick<OddsRow, 'odds' | 'next' | 'choose' | 'preview'> => {
    const chosen = { ...aim.chosen, ...choices }
    const attack = attackOn(fight, fighter, target, chosen)
    // What Enter would do with this choice, which may be to draw or to reload.
    const action = (): Action => mainAction(fight, fighter, { ...aim, chosen }).action
    return {
      odds: attackOdds(strikeOf(fight, fighter, target, attack)),
      next: fight.order === 'phased' ? String(nextCountAfter(fight, fighter, action()) ?? '–') : undefined,
      choose: () => aim.choose(choices),
      preview: (on) => aim.preview(on ? action() : null),
    }
  }
  const weapons = armsAgainst(fighter, target, fight.rules).map((arm, index) => ({
    ...row({ weapon: arm.key }),
    name: arm.key,
    detail: armDetail(fighter, arm),
    keys: weaponKey(index),
    chosen: arm.key === current.weapon,
  }))
  const styles = stylesFor(fight, strikeOf(fight, fighter, target, current).arm).map((style, index) => ({
    ...row({ style }),
    name: style === 'called-head' && isVehicle(target) ? 'Called: weak point' : STYLES[style].name,
    detail: styleDetail(STYLES[style]),
    keys: styleKey(index),
    chosen: style === current.style,
  }))
  return (
    <OddsTable
      vehicle={isVehicle(target)}
      groups={[
        { title: 'Weapon', rows: weapons },
        { title: 'Style', rows: styles },
      ]}
    />
  )
}
