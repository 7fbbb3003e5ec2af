import type { Fight } from '@shared/encounter/fight'
import { findFighter, labelOf } from '@shared/encounter/roster'
import type { StepOf } from '@shared/encounter/steps'
import { counterArms, counterattack, strikeOf } from '@shared/encounter/strikes'
import { attackOdds } from '@shared/rules/attack-odds'
import { isVehicle } from '@shared/rules/combatant'
import { canHarm } from '@shared/rules/harm'
import { useState, type ReactNode } from 'react'
import { weaponKey } from '../keys'
import { OddsTable } from '../OddsTable'
import { useJoined } from '../offer-list'
import { OfferButtons } from '../OfferButton'
import type { CommandOffer } from '../offers'
import { OnlyEpic } from '../OnlyEpic'
import { counterOffers } from './answers'

interface CounterProps {
  fight: Fight
  step: StepOf<'offer-counter'>
  answers: CommandOffer[]
}

export function CounterQuestion({ fight, step, answers }: CounterProps): ReactNode {
  const [chosen, choose] = useState<string>()
  const [fighter, target] = [findFighter(fight, step.by), findFighter(fight, step.on)]
  const arms = fighter && target ? counterArms(fight, fighter, target) : []
  const arm = arms.find(({ key }) => key === chosen) ?? arms[0]
  const weapons = arms.map(({ key: label }, index) => ({
    label,
    key: weaponKey(index),
    run: () => choose(label),
  }))
  const counters = fighter && target && arm ? counterOffers(fight, fighter, target, arm.key) : []
  useJoined([...weapons, ...counters])
  if (!fighter || !target) return null

  const rows = weapons.map((offer) => ({
    offer,
    detail: '',
    chosen: offer.label === arm?.key,
    odds: attackOdds(strikeOf(fight, fighter, target, counterattack(target, offer.label))),
  }))
  return (
    <>
      <OddsTable vehicle={isVehicle(target)} groups={[{ title: 'A free attack', rows }]} />
      {arm && !canHarm(arm, target, fight.rules) && (
        <div className="callout warn-tone">
          <OnlyEpic name={labelOf(fight, target)} />
        </div>
      )}
      <div className="row wrap">
        <OfferButtons offers={[...counters, ...answers]} />
      </div>
    </>
  )
}
