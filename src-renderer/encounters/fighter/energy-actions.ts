import type { Command } from '@shared/encounter/commands'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { comeDownObjection } from '@shared/encounter/objections'
import { isDecided, labelOf } from '@shared/encounter/roster'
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
import { chanceOf } from '../turn/brief-odds'

export interface EnergyAction {
  text: string
  title?: string
  keys?: string
  command: Command
}

/** What a fighter can do with Primal and Celestial now, each roll with its odds. */
export function energyActions(fight: Fight, fighter: Fighter): EnergyAction[] {
  const { rules } = fight
  const { id: fighterId, sheet, vitals } = fighter
  if (vitals.down) return []
  const { shaken, roll } = afterBacklash(fighter)
  const odds = roll ? `: ${chanceOf(fight, eruptionTest(shaken, shaken, rules))} to ${roll}` : ''
  const actions: EnergyAction[] = [
    { text: `Backlash${odds}`, keys: 'B', command: { type: 'backlash', fighterId } },
  ]

  if (!cannotErupt(fighter, rules)) {
    const erupted = { sheet, vitals: copyVitals(vitals) }
    erupt(erupted, rules)
    const steers = chanceOf(fight, eruptionTest(erupted, erupted, rules))
    actions.push({ text: `Erupt: ${steers} to steer`, keys: 'Z', command: { type: 'erupt', fighterId } })
  }
  if (vitals.eruption) {
    const chance = chanceOf(fight, eruptionTest(fighter, fighter, rules))
    const onTurn = fight.order !== 'tactical' && !isDecided(fight) && rules.comingDownCostsAction
    const command: Command = onTurn
      ? { type: 'act', fighterId, action: { type: 'come-down' } }
      : { type: 'come-down', fighterId }
    actions.push(
      { text: `Steer ${chance}`, command: { type: 'steer', fighterId } },
      { text: `Come down ${chance}`, keys: 'Z', command },
    )
  }
  if (canCalm(fighter)) {
    actions.push({
      text: 'Burn 1 Primal with Celestial',
      command: { type: 'calm', fighterId },
    })
  }
  // In the other orders, talking down is an action on the talker's turn.
  for (const kaiju of fight.order === 'tactical' || isDecided(fight) ? fight.fighters : []) {
    if (kaiju === fighter || comeDownObjection(fight, fighter, kaiju)) continue
    const text = `Talk ${labelOf(fight, kaiju)} down ${chanceOf(fight, eruptionTest(fighter, kaiju, rules))}`
    actions.push({ text, command: { type: 'come-down', fighterId, kaijuId: kaiju.id } })
  }
  sheet.powers.forEach((power, index) => {
    if (power.cost === 0) return
    const text = `${displayName(power)} (${power.cost} ${ENERGY_NAMES[fuelOf(sheet)]})`
    actions.push({ text, title: power.text, command: { type: 'power', fighterId, index } })
  })
  return actions
}
