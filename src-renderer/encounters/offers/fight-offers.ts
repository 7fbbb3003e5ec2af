import type { Aim } from '@shared/encounter/aim'
import { isHolding } from '@shared/encounter/countdown/count'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { labelOf } from '@shared/encounter/roster'
import { usesEnergy } from '@shared/party/eruptions'
import { digitKey } from '../../fights/keys'
import type { ChoiceOffer, CommandOffer } from '../../fights/offers'
import { answersTo } from '../../fights/questions/answers'
import { energyOffers } from './energy-offers'
import type { Offers } from './groups'
import { resolveOffers } from './resolve-offers'
import { holderOffers, reinforcementOffers, targetOffers } from './roster-offers'
import type { StageNow } from './stage'
import { turnOffers } from './turn-offers'

const NONE: Offers = {
  main: [],
  minor: [],
  energy: [],
  reinforcements: [],
  holders: [],
  targets: [],
  neighbours: [],
  weapons: [],
  styles: [],
  toggles: [],
}

const NEXT_ROUND: CommandOffer = { label: 'Next round', key: 'Enter', command: { type: 'next-round' } }

const ROLLS_FOR_ALL: CommandOffer[] = [
  { label: 'By hand', key: 'Shift+Enter', command: { type: 'roll-turn', byHand: true } },
  { label: 'All roll', key: 'Enter', command: { type: 'roll-turn' } },
]

function lastChances(fight: Fight): CommandOffer[] {
  return fight.fighters.filter(isHolding).map((holder, index) => ({
    label: `${labelOf(fight, holder)} acts`,
    key: digitKey(index),
    command: { type: 'step-in', fighterId: holder.id },
  }))
}

/** What the acting fighter has in any order. Energy stays out of a plain human's way. */
function actingOffers(fight: Fight, fighter: Fighter, aim: Aim): Partial<Offers> {
  const isUncanny = usesEnergy(fighter.sheet) || fighter.vitals.eruption !== null
  return { ...targetOffers(fight, fighter, aim), energy: isUncanny ? energyOffers(fight, fighter) : [] }
}

function stageOffers(fight: Fight, stage: StageNow, aim: Aim): Partial<Offers> {
  switch (stage.type) {
    case 'question':
      return { main: answersTo(fight, stage.step) }
    case 'aftermath':
      return {}
    case 'turn':
      return { ...actingOffers(fight, stage.fighter, aim), ...turnOffers(stage.fight, stage.fighter, aim) }
    case 'lull':
      return { main: [NEXT_ROUND, ...lastChances(fight)] }
    case 'declare':
      return { main: ROLLS_FOR_ALL }
    case 'resolve':
      return { ...actingOffers(fight, stage.fighter, aim), main: resolveOffers(stage.fight, aim) }
    case 'gut-checks':
      return { main: [NEXT_ROUND] }
  }
}

/** All that is on offer by the fight's state alone. What needs the window too is joined by its component. */
export function offersOf(fight: Fight, stage: StageNow, aim: Aim): Offers {
  return {
    ...NONE,
    holders: holderOffers(fight),
    reinforcements: reinforcementOffers(fight),
    ...stageOffers(fight, stage, aim),
  }
}

export const allOf = (offers: Offers): (CommandOffer | ChoiceOffer)[] => Object.values({ ...offers }).flat()
