import type { Aim } from '@shared/encounter/aim'
import { areFoes } from '@shared/encounter/alliances'
import { byNumber } from '@shared/encounter/copies'
import { isHolding } from '@shared/encounter/countdown/count'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { findFighter, foesOf, isStanding, labelOf } from '@shared/encounter/roster'
import { inRolledOrder, upcoming } from '@shared/encounter/timeline'
import { displayName } from '@shared/rules/sheet'
import { digitKey } from '../../fights/keys'
import type { ChoiceOffer, CommandOffer } from '../../fights/offers'
import type { Offers } from './groups'

/** The fighters as the runner lists them. In the phased order everyone's place keeps moving, so it follows the timeline. */
export function listedFighters(fight: Fight): Fighter[] {
  const due =
    fight.order === 'phased'
      ? [findFighter(fight, fight.actingId) ?? [], upcoming(fight).map(({ fighter }) => fighter)].flat()
      : []
  return [...new Set([...due, ...inRolledOrder(fight)])]
}

const aimAt = (fight: Fight, target: Fighter, key: string): ChoiceOffer => ({
  label: labelOf(fight, target),
  key,
  choices: { targetId: target.id },
})

/** While there are keys enough, each foe keeps theirs for as long as their number. */
function keyedTargets(fight: Fight, acting: Fighter): ChoiceOffer[] {
  const all = fight.fighters.filter((other) => areFoes(fight, acting, other))
  return byNumber(digitKey(all.length - 1) ? all : foesOf(fight, acting)).flatMap((foe, index) => {
    const key = digitKey(index)
    return key && isStanding(foe) ? aimAt(fight, foe, key) : []
  })
}

function neighbours(fight: Fight, acting: Fighter, aim: Aim): ChoiceOffer[] {
  const others = listedFighters(fight).filter((other) => other !== acting && isStanding(other))
  const place = others.findIndex((other) => other === aim.target)
  const [above, below] = [others.at(Math.max(place, 0) - 1), others[(place + 1) % others.length]]
  return above && below ? [aimAt(fight, above, 'ArrowUp'), aimAt(fight, below, 'ArrowDown')] : []
}

export function targetOffers(fight: Fight, acting: Fighter, aim: Aim): Partial<Offers> {
  return aim.choosing
    ? { targets: keyedTargets(fight, acting), neighbours: neighbours(fight, acting, aim) }
    : {}
}

export function holderOffers(fight: Fight): CommandOffer[] {
  if (fight.steps.length > 0 || !fight.fighters.some(isHolding)) return []
  return listedFighters(fight)
    .filter(isHolding)
    .map((holder, index) => ({
      label: `${labelOf(fight, holder)} acts now`,
      otherKey: index === 0 ? 'Shift+H' : undefined,
      title: 'Shift+H, for the first who holds',
      command: { type: 'step-in', fighterId: holder.id },
    }))
}

/** One for each group that is waiting. */
export function reinforcementOffers({ fighters }: Fight): CommandOffer[] {
  const groups = new Map<string, { name: string; fighterIds: string[] }>()
  for (const { id, characterId, sideId, arrives, presence, sheet } of fighters) {
    if (presence !== 'waiting') continue
    const key = JSON.stringify([characterId, sideId, arrives])
    groups.set(key, { name: displayName(sheet), fighterIds: [...(groups.get(key)?.fighterIds ?? []), id] })
  }
  return [...groups.values()].map(({ name, fighterIds }, index) => ({
    label: `Call ${fighterIds.length > 1 ? `${fighterIds.length} × ` : ''}${name}`,
    key: index === 0 ? 'K' : undefined,
    command: { type: 'call-in', fighterIds },
  }))
}
