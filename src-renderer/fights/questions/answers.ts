import { interruptersOf } from '@shared/encounter/countdown/count'
import { crowdsIn } from '@shared/encounter/crowds'
import { effectOf } from '@shared/encounter/effects'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { karmaOffers, resultWith, rollerIn } from '@shared/encounter/rolling'
import { findFighter, labelOf, sceneryLabel } from '@shared/encounter/roster'
import { smashTest, strayTargets } from '@shared/encounter/scenery'
import type { Step, StepOf, TestStep } from '@shared/encounter/steps'
import { counterattack, strikeOf } from '@shared/encounter/strikes'
import { holdChance } from '@shared/rules/attack-odds'
import { percent, successChance, testChances } from '@shared/rules/chances'
import { findArm } from '@shared/rules/combatant'
import type { Thrown } from '@shared/rules/dice'
import { DISTRACTIONS } from '@shared/rules/harm'
import type { KarmaSpend } from '@shared/rules/karma'
import { WRESTLING } from '@shared/rules/profile'
import type { Party } from '@shared/rules/tests'
import { digitKey, weaponKey } from '../keys'
import type { CommandOffer } from '../offers'
import { partyName } from './titles'

const decline = (label: string, key = 'N'): CommandOffer => ({
  label,
  key,
  otherKey: 'N',
  command: { type: 'decline' },
})

/** What thrown dice would do, with these tokens spent as well. */
export function effectWith(
  fight: Fight,
  step: TestStep,
  dice: Record<Party, Thrown>,
  more: KarmaSpend[],
): string {
  return effectOf(fight, step, resultWith(fight, step, dice, more).degree)
}

/** Their keys are letters: digits may be the next roll's. */
function karmaAnswers(fight: Fight, step: TestStep, dice: Record<Party, Thrown>): CommandOffer[] {
  const tokens = karmaOffers(fight, step).map((spend, index): CommandOffer => {
    const who = `${partyName(fight, step, spend.by)} (${rollerIn(fight, step, spend.by)?.vitals.karma} Karma)`
    const does = spend.takes === 'own-high' ? 'takes the high die' : 'forces the low die'
    return {
      label: `${who} ${does}: ${effectWith(fight, step, dice, [spend])}`,
      key: weaponKey(index),
      command: { type: 'karma', ...spend },
    }
  })
  return [decline(`Keep it: ${effectWith(fight, step, dice, [])}`, 'Enter'), ...tokens]
}

function interruptions(fight: Fight, { by }: StepOf<'offer-interrupt'>): CommandOffer[] {
  const actor = findFighter(fight, by)
  return (actor ? interruptersOf(fight, actor) : []).map((holder, index) => ({
    label: `${labelOf(fight, holder)} interrupts`,
    key: digitKey(index),
    command: { type: 'step-in', fighterId: holder.id },
  }))
}

const DISTRACTION_ANSWERS = DISTRACTIONS.map((penalty, index): CommandOffer => ({
  label: `−${penalty} to its attacks`,
  key: String(penalty),
  otherKey: index === 0 ? 'Enter' : undefined,
  command: { type: 'distract', penalty },
}))

function strayHits(fight: Fight, { by, weapon, zoneId }: StepOf<'offer-scenery'>): CommandOffer[] {
  const fighter = findFighter(fight, by)
  const arm = fighter && findArm(fighter, weapon, fight.rules)
  if (!arm) return []
  return strayTargets(fight, zoneId).map((structure, index) => {
    const chances = testChances(smashTest(fight, fighter, arm, structure), fight.rules)
    const odds =
      'damage' in structure
        ? `${percent(chances.exceptional)} to collapse`
        : `${percent(successChance(chances))} to cause casualties`
    return {
      label: `${sceneryLabel(fight, structure)}: ${odds}`,
      key: digitKey(index),
      otherKey: index === 0 ? 'Enter' : undefined,
      command: { type: 'hit-scenery', structureId: structure.id },
    }
  })
}

function strayShots(fight: Fight, { zoneId }: StepOf<'offer-casualty'>): CommandOffer[] {
  return crowdsIn(fight, zoneId).map((crowd, index) => ({
    label: `One casualty in ${sceneryLabel(fight, crowd)}`,
    key: digitKey(index),
    otherKey: index === 0 ? 'Enter' : undefined,
    command: { type: 'hit-bystander', crowdId: crowd.id },
  }))
}

/** The ways to strike back with this weapon. */
export function counterOffers(
  fight: Fight,
  fighter: Fighter,
  target: Fighter,
  weapon: string,
): CommandOffer[] {
  const command = { type: 'counter', weapon } as const
  const offers: CommandOffer[] = [{ label: 'Counterattack', key: 'Enter', command }]
  if (weapon === WRESTLING) {
    const chance = holdChance(strikeOf(fight, fighter, target, counterattack(target, weapon, true)))
    offers.push({
      label: `Take a hold (${percent(chance)})`,
      key: 'V',
      command: { ...command, forHold: true },
    })
  }
  return [...offers, { label: 'By hand', key: 'Shift+Enter', command: { ...command, byHand: true } }]
}

/** The answers to a waiting step, but for those that need typed dice or a chosen weapon. */
export function answersTo(fight: Fight, step: Step): CommandOffer[] {
  switch (step.type) {
    case 'test':
      return step.dice ? karmaAnswers(fight, step, step.dice) : []
    case 'offer-counter':
      return [decline('Let it go')]
    case 'offer-interrupt':
      return [decline('Keep holding', 'Enter'), ...interruptions(fight, step)]
    case 'offer-distraction':
      return [...DISTRACTION_ANSWERS, decline('Not at all')]
    case 'offer-scenery':
      return [...strayHits(fight, step), decline('Nothing')]
    case 'offer-casualty':
      return [...strayShots(fight, step), decline('Nobody')]
    case 'catch-up':
      return [decline('Go on', 'Enter')]
    default:
      return []
  }
}
