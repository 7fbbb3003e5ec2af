import type { Fighter } from '@shared/encounter/fighter'
import { canTouch } from '@shared/encounter/map/reach'
import { canAct, isOut, isStanding, isThere, labelOf } from '@shared/encounter/roster'
import { canCrush, crushTest } from '@shared/encounter/scenery'
import { upcoming } from '@shared/encounter/timeline'
import { isVehicle } from '@shared/rules/combatant'
import type { Running } from '../../fights/running'
import { campaign } from '../../state/campaign'
import { lookUp } from '../../state/pane'
import type { MenuEntry } from '../../ui/Menu'
import { energyOffers } from '../offers/energy-offers'
import { damageChance } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'

export function fighterMenu(
  { fight, send }: Running,
  fighter: Fighter,
  aim: Aim,
  inspect: () => void,
): MenuEntry[] {
  const { id: fighterId, characterId, vitals, hidden } = fighter
  const entries: MenuEntry[] = [{ text: 'Scores, wounds and conditions…', run: () => setTimeout(inspect) }]

  if (aim.choosing && isOut(fighter) && vitals.down !== 'dead') {
    entries.push({ text: 'Target although out of the fight', run: () => aim.choose({ targetId: fighterId }) })
  }
  if (fight.order !== 'tactical' && canAct(fighter) && fight.actingId !== fighterId) {
    entries.push({
      text: 'Act now, ahead of everyone',
      run: () => send({ type: 'place', fighterId, at: (fight.count ?? 0) + 1 }),
    })
  }
  const due = upcoming(fight).map((turn) => turn.fighter)
  const place = due.indexOf(fighter)
  for (const [text, other] of place < 0
    ? []
    : ([
        ['Go before', due[place - 1]],
        ['Go after', due[place + 1]],
      ] as const)) {
    if (!other || other === fighter) continue
    entries.push({
      text: `${text} ${labelOf(fight, other)}`,
      run: () => send({ type: 'swap', fighterId, otherId: other.id }),
    })
  }
  if (fighter.sheet.nature === 'kaiju') {
    const rolls = energyOffers(fight, fighter).filter(({ key }) => key)
    entries.push(...rolls.map(({ label, command }) => ({ text: label, run: () => send(command) })))
  }
  const crushable = isVehicle(fighter) && isThere(fighter) && fighter.damage !== 'collapsed'
  for (const giant of fight.fighters.filter(
    (other) => crushable && other !== fighter && canCrush(fight, other) && canTouch(fight, other, fighter),
  )) {
    const text = `${labelOf(fight, giant)} ${canAct(giant) ? 'treads or ' : ''}falls on it: ${damageChance(fight, crushTest(fight, giant, fighter), fighter)}`
    entries.push({ text, run: () => send({ type: 'crush', fighterId: giant.id, targetId: fighterId }) })
  }
  if (vitals.down === 'knocked-out') {
    entries.push({
      text: 'Wake up',
      run: () => send({ type: 'overrule', fighterId, changes: { vitals: { ...vitals, down: null } } }),
    })
  }
  if (isStanding(fighter)) {
    entries.push(
      { text: 'Flee', run: () => send({ type: 'leave', fighterId, how: 'fled' }) },
      { text: 'Surrender', run: () => send({ type: 'leave', fighterId, how: 'surrendered' }) },
    )
  }
  return [
    ...entries,
    {
      text: hidden ? 'Show to the players' : 'Hide from the players',
      run: () => send({ type: 'disguise', fighterId, hidden: !hidden }),
    },
    {
      text: 'Open the library sheet',
      disabled: !campaign.get('character', characterId),
      run: () => lookUp({ kind: 'character', id: characterId }),
    },
    { text: 'Remove from the fight', danger: true, run: () => send({ type: 'remove', fighterId }) },
  ]
}
