import type { Command } from '@shared/encounter/commands'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { comeDownObjection } from '@shared/encounter/objections'
import { isDecided, labelOf } from '@shared/encounter/roster'
import { isVehicle } from '@shared/rules/combatant'
import {
  afterBacklash,
  canCalm,
  cannotErupt,
  ENERGY_NAMES,
  erupt,
  eruptionTest,
  fuelOf,
} from '@shared/rules/kaiju'
import { displayName } from '@shared/rules/sheet'
import { copyVitals } from '@shared/rules/vitals'
import type { CommandOffer } from '../../fights/offers'
import { chanceOf } from '../turn/brief-odds'

/** What a fighter can do with Primal and Celestial now, each roll with its odds. */
export function energyOffers(fight: Fight, fighter: Fighter): CommandOffer[] {
  const { rules } = fight
  const { id: fighterId, sheet, vitals } = fighter
  if (vitals.down || isVehicle(fighter)) return []
  // Otherwise coming down and talking down are actions on a turn.
  const costsNoTurn = fight.order === 'tactical' || isDecided(fight)
  const { shaken, roll } = afterBacklash(fighter)
  const odds = roll ? `: ${chanceOf(fight, eruptionTest(shaken, shaken, rules))} to ${roll}` : ''
  const offers: CommandOffer[] = [
    { label: `Backlash${odds}`, key: 'B', command: { type: 'backlash', fighterId } },
  ]

  if (!cannotErupt(fighter, rules)) {
    const erupted = { sheet, vitals: copyVitals(vitals) }
    erupt(erupted, rules)
    const steers = chanceOf(fight, eruptionTest(erupted, erupted, rules))
    offers.push({ label: `Erupt: ${steers} to steer`, key: 'Z', command: { type: 'erupt', fighterId } })
  }
  if (vitals.eruption) {
    const chance = chanceOf(fight, eruptionTest(fighter, fighter, rules))
    const onTurn = !costsNoTurn && rules.comingDownCostsAction
    const command: Command = onTurn
      ? { type: 'act', fighterId, action: { type: 'come-down' } }
      : { type: 'come-down', fighterId }
    offers.push(
      { label: `Steer ${chance}`, command: { type: 'steer', fighterId } },
      { label: `Come down ${chance}`, key: 'Z', command },
    )
  }
  if (canCalm(fighter)) {
    offers.push({
      label: 'Burn 1 Primal with Celestial',
      command: { type: 'calm', fighterId },
    })
  }
  for (const kaiju of costsNoTurn ? fight.fighters : []) {
    if (kaiju === fighter || comeDownObjection(fight, fighter, kaiju)) continue
    const label = `Talk ${labelOf(fight, kaiju)} down ${chanceOf(fight, eruptionTest(fighter, kaiju, rules))}`
    offers.push({ label, command: { type: 'come-down', fighterId, kaijuId: kaiju.id } })
  }
  sheet.powers.forEach((power, index) => {
    if (power.cost === 0) return
    const label = `${displayName(power)} (${power.cost} ${ENERGY_NAMES[fuelOf(sheet)]})`
    offers.push({ label, title: power.text, command: { type: 'power', fighterId, index } })
  })
  return offers
}
