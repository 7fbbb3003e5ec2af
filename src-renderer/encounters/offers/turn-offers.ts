import type { Action } from '@shared/encounter/actions'
import { attackOn, type Aim } from '@shared/encounter/aim'
import type { CommandOf } from '@shared/encounter/commands'
import { bySoonest, isDue } from '@shared/encounter/countdown/count'
import type { CountdownFight } from '@shared/encounter/fight'
import type { CountdownFighter } from '@shared/encounter/fighter'
import { objectionTo } from '@shared/encounter/objections'
import { gangOf } from '@shared/encounter/roster'
import { strikeOf, stylesFor } from '@shared/encounter/strikes'
import { armsAndPowers, isVehicle } from '@shared/rules/combatant'
import { squadDistraction } from '@shared/rules/harm'
import { WRESTLING } from '@shared/rules/profile'
import { STYLES } from '@shared/rules/styles'
import { styleKey, weaponKey } from '../../fights/keys'
import type { ChoiceOffer, CommandOffer } from '../../fights/offers'
import { mainAction, PASS } from '../turn/main-action'
import { grapplingOffer } from '../turn/other-actions'
import type { Offers } from './groups'

/** Copies can differ in what they carry, have drawn and have fired. */
function canJoinIn(fight: CountdownFight, copy: CountdownFighter, action: Action): boolean {
  return action.type === 'draw' ? copy.stowed.includes(action.weapon) : !objectionTo(fight, copy, action)
}

function gangOffers(fight: CountdownFight, fighter: CountdownFighter, own: Action): CommandOffer[] {
  if (!['attack', 'distract', 'draw', 'reload', 'move'].includes(own.type)) return []
  const together = gangOf(fight, fighter)
    .filter((other) => isDue(other) && !other.reeling && canJoinIn(fight, other, own))
    .filter((other) => own.type !== 'move' || other.zoneId === fighter.zoneId)
    .sort(bySoonest)
    .map(({ id }) => id)
  if (together.length === 0) return []

  const action = own.type === 'distract' ? { ...own, penalty: squadDistraction(together.length + 1) } : own
  const who = together.length === 1 ? 'Both' : `All ${together.length + 1}`
  return [
    {
      label: `${who} ${action.type}${action.type === 'distract' ? ` (−${action.penalty})` : ''}`,
      key: 'X',
      title: 'House rule: each spends their next action now',
      command: { type: 'act', fighterId: fighter.id, action, together },
    },
  ]
}

function attackOffers(
  fight: CountdownFight,
  fighter: CountdownFighter,
  { target, chosen, choosing }: Aim,
): Partial<Offers> {
  if (!choosing || !target) return {}
  const attack = attackOn(fight, fighter, target, chosen)
  const toggles: ChoiceOffer[] = [
    {
      label: 'Unaware',
      key: 'U',
      title: 'The target does not defend',
      choices: { unaware: !attack.unaware },
    },
  ]
  if (attack.weapon === WRESTLING)
    toggles.push({
      label: 'Take a hold',
      key: 'V',
      title: 'In place of damage',
      choices: { forHold: !attack.forHold },
    })

  return {
    weapons: armsAndPowers(fighter, target, fight.rules).map(({ key: weapon }, index) => ({
      label: weapon,
      key: weaponKey(index),
      choices: { weapon },
    })),
    styles: stylesFor(fight, strikeOf(fight, fighter, target, attack).arm).map((style, index) => ({
      label: style === 'called-head' && isVehicle(target) ? 'Called: weak point' : STYLES[style].name,
      key: styleKey(index),
      choices: { style },
    })),
    toggles,
  }
}

/** A turn in the standard or the phased order. */
export function turnOffers(fight: CountdownFight, fighter: CountdownFighter, aim: Aim): Partial<Offers> {
  const act = (action: Action): CommandOf<'act'> => ({ type: 'act', fighterId: fighter.id, action })
  const { text, action } = mainAction(fight, fighter, aim)
  const grapple = grapplingOffer(fight, fighter, aim.target)

  const main: CommandOffer[] = [
    { label: text, key: 'Enter', otherKey: action === PASS ? 'P' : undefined, command: act(action) },
    ...gangOffers(fight, fighter, action),
  ]
  if (action.type === 'attack' || action.type === 'escape') {
    const title = 'Stop at each roll: type real dice, spend energy or decide the result'
    main.push({ label: 'By hand', key: 'Shift+Enter', title, command: { ...act(action), byHand: true } })
  }

  const minor: CommandOffer[] = [
    { label: 'Hold', key: 'H', command: { type: 'hold', fighterId: fighter.id } },
  ]
  if (grapple) minor.push({ label: grapple.text, key: 'C', command: act(grapple.action) })
  if (action !== PASS) minor.push({ label: 'Pass', key: 'P', command: act(PASS) })

  return { main, minor, ...attackOffers(fight, fighter, aim) }
}
