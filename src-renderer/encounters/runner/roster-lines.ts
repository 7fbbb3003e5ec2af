import { isAboutToRoll } from '@shared/encounter/admission'
import { isNeutral } from '@shared/encounter/alliances'
import { conditionsOf } from '@shared/encounter/conditions'
import { isHolding } from '@shared/encounter/countdown/count'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { canAct, findFighter, foesOf, isStanding, labelOf } from '@shared/encounter/roster'
import type { Status } from '@shared/encounter/status'
import { rolledPlace, upcoming } from '@shared/encounter/timeline'
import { otherLabels } from '@shared/player/labels'
import { displayName } from '@shared/rules/sheet'
import type { CommandOffer } from '../../fights/offers'
import { sideClass } from '../fighter/sides'
import type { Offers } from '../offers/groups'
import { listedFighters } from '../offers/roster-offers'
import { briefOdds } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'

/** All that one fighter's row shows, as plain values: a row is drawn again only when they differ. */
export interface RosterLine {
  id: string
  label: string
  portraitId: string | null
  hidden: boolean
  classes: string
  acting: boolean
  /** That of their next action this round, or else their roll. */
  count: number | undefined
  sideAndTurn: string
  conditions: Status[]
  /** Undefined unless the acting fighter is choosing among the others. */
  aimedAt: boolean | undefined
  isTarget: boolean
  odds: string
  keys: string | undefined
  /** Has a holder act, or calls someone in. */
  offer: CommandOffer | undefined
}

function whenOf(fight: Fight, fighter: Fighter, at: number | undefined): string {
  if (fighter.id === fight.actingId) return 'acts now'
  if (!canAct(fighter) || isHolding(fighter)) return ''
  if (at === undefined && isNeutral(fight, fighter)) return 'neutral'
  if ('core' in fighter) return `${fighter.core.dice} ${fighter.core.dice === 1 ? 'die' : 'dice'}`
  if (fighter.turn.initiative === null && (fight.round === 0 || isAboutToRoll(fight, fighter)))
    return 'rolling'
  return at === undefined ? 'next round' : `acts on ${at}`
}

function offerTo(fight: Fight, fighter: Fighter, { holders }: Offers): CommandOffer | undefined {
  if (fighter.presence === 'waiting')
    return {
      label: `Call ${labelOf(fight, fighter)} in`,
      command: { type: 'call-in', fighterIds: [fighter.id] },
    }
  return holders.find(({ command }) => command.type === 'step-in' && command.fighterId === fighter.id)
}

export function rosterLines(fight: Fight, aim: Aim, offers: Offers): RosterLine[] {
  const acting = findFighter(fight, fight.actingId)
  const aiming = aim.choosing ? acting : undefined
  const foes = new Set(aiming && foesOf(fight, aiming))
  const targetKeys = new Map(offers.targets.map(({ key, choices }) => [choices.targetId, key]))
  const turns = upcoming(fight)
  const seenAs = otherLabels(fight)
  const nextCounts = new Map(turns.toReversed().map(({ fighter, at }) => [fighter, at]))

  return listedFighters(fight).map((fighter) => {
    const { id, portraitId, hidden, sideId } = fighter
    const at = fighter === acting ? (fight.count ?? undefined) : nextCounts.get(fighter)
    const aimedAt = aiming && fighter !== aiming ? aim.target === fighter : undefined
    const standing = isStanding(fighter)
    const side = fight.sides.find((each) => each.id === sideId)
    const classes = [
      sideClass(fight.sides, sideId),
      !standing && 'out',
      aimedAt && 'aimed',
      at !== undefined && 'due',
    ]
    return {
      id,
      label: labelOf(fight, fighter),
      portraitId,
      hidden,
      classes: classes.filter(Boolean).join(' '),
      acting: fighter === acting,
      count: at ?? (standing ? rolledPlace(fight, fighter) : undefined),
      sideAndTurn: [
        // First, as a short row cuts the end off, and the stripe and the count tell the rest.
        seenAs.has(id) && `Seen as ${seenAs.get(id)}`,
        side && displayName(side),
        whenOf(fight, fighter, at),
      ]
        .filter(Boolean)
        .join(' · '),
      conditions: conditionsOf(fight, fighter),
      aimedAt,
      isTarget: aimedAt !== undefined && standing,
      odds: aimedAt || foes.has(fighter) ? briefOdds(fight, aim, fighter) : '',
      keys: targetKeys.get(id),
      offer: offerTo(fight, fighter, offers),
    }
  })
}
