import { isSummoned } from '@shared/encounter/appearance'
import type { Command } from '@shared/encounter/commands'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { comeDownObjection } from '@shared/encounter/objections'
import { hostOf, isDecided, labelOf } from '@shared/encounter/roster'
import { effectText } from '@shared/notation/power-effects'
import { isVehicle } from '@shared/rules/combatant'
import {
  afterBacklash,
  canCalm,
  cannotErupt,
  ENERGY_NAMES,
  erupt,
  eruptionTest,
  fuelOf,
  rollsToSteer,
} from '@shared/rules/kaiju'
import { displayName } from '@shared/rules/sheet'
import { copyVitals } from '@shared/rules/vitals'
import type { CommandOffer } from '../../fights/offers'
import { chanceOf } from '../turn/brief-odds'

function eruptionOffers(fight: Fight, fighter: Fighter): CommandOffer[] {
  const { rules } = fight
  const { id: fighterId, sheet, vitals } = fighter

  // Otherwise coming down and talking down are actions on a turn.
  const costsNoTurn = fight.order === 'tactical' || isDecided(fight)
  const { shaken, roll } = afterBacklash(fighter)
  const odds = roll ? `: ${chanceOf(fight, eruptionTest(shaken, shaken, rules))} to ${roll}` : ''
  const offers: CommandOffer[] = [
    { label: `Backlash${odds}`, key: 'B', command: { type: 'backlash', fighterId } },
  ]

  if (!cannotErupt(fighter, rules)) {
    const erupted = { ...fighter, vitals: copyVitals(vitals) }
    erupt(erupted, rules)
    const steers = `: ${chanceOf(fight, eruptionTest(erupted, erupted, rules))} to steer`
    offers.push({
      label: `Erupt${rollsToSteer(sheet) ? steers : ''}`,
      key: 'Z',
      command: { type: 'erupt', fighterId },
    })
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
  return offers
}

/** The powers that need no roll and take no turn. Those that are aimed stand beside the weapons. */
function powerOffers({ id: fighterId, sheet }: Fighter): CommandOffer[] {
  return sheet.powers.flatMap((power, index) => {
    const { cost, text, effect } = power
    if (effect ? effect.at !== 'self' : cost === 0) return []
    const label = `${displayName(power)} (${cost} ${ENERGY_NAMES[fuelOf(sheet)]})`
    const title = [effect && effectText(effect), text].filter(Boolean).join('. ')
    return { label, title, command: { type: 'power', fighterId, index } }
  })
}

/** What a fighter can do with Primal and Celestial now, each roll with its odds. */
export function energyOffers(fight: Fight, fighter: Fighter): CommandOffer[] {
  const host = hostOf(fight, fighter)
  if (fighter.vitals.down || host.vitals.down || isVehicle(fighter) || isSummoned(host)) return []
  // Coming down and talking down are for the summoner's own turn.
  const isShared = ({ command }: CommandOffer): boolean =>
    command.type === 'backlash' || command.type === 'steer'
  const offers = eruptionOffers(fight, host)
  return [...(host === fighter ? offers : offers.filter(isShared)), ...powerOffers(fighter)]
}
