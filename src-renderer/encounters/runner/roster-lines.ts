import { isAboutToRoll } from '@shared/encounter/admission'
import { conditionsOf } from '@shared/encounter/conditions'
import { byNumber } from '@shared/encounter/copies'
import { isHolding } from '@shared/encounter/countdown/count'
import type { Fight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { canAct, findFighter, foesOf, isStanding, labelOf } from '@shared/encounter/roster'
import type { Status } from '@shared/encounter/status'
import { inRolledOrder, rolledPlace, upcoming } from '@shared/encounter/timeline'
import { otherLabels } from '@shared/player/labels'
import { displayName } from '@shared/rules/sheet'
import { sideClass } from '../fighter/sides'
import { briefOdds } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'
import { digitKey } from './keys'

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
  offer: 'step-in' | 'call-in' | null
}

/** While there are keys enough, each foe keeps theirs for as long as their number. */
function keyedFoes(fight: Fight, acting: Fighter): Fighter[] {
  const all = fight.fighters.filter(({ sideId }) => sideId !== acting.sideId)
  return byNumber(digitKey(all.length - 1) ? all : foesOf(fight, acting))
}

function whenOf(fight: Fight, fighter: Fighter, at: number | undefined): string {
  if (fighter.id === fight.actingId) return 'acts now'
  if (!canAct(fighter) || isHolding(fighter)) return ''
  if ('core' in fighter) return `${fighter.core.dice} ${fighter.core.dice === 1 ? 'die' : 'dice'}`
  if (fighter.turn.initiative === null && (fight.round === 0 || isAboutToRoll(fight, fighter)))
    return 'rolling'
  return at === undefined ? 'next round' : `acts on ${at}`
}

function offerTo(fight: Fight, fighter: Fighter): RosterLine['offer'] {
  if (fighter.presence === 'waiting') return 'call-in'
  return isHolding(fighter) && fight.steps.length === 0 ? 'step-in' : null
}

export function rosterLines(fight: Fight, aim: Aim): RosterLine[] {
  const acting = findFighter(fight, fight.actingId)
  const aiming = aim.choosing ? acting : undefined
  const foes = new Set(aiming && foesOf(fight, aiming))
  const keyed = aiming ? keyedFoes(fight, aiming) : []
  const turns = upcoming(fight)
  const seenAs = otherLabels(fight)
  const nextCounts = new Map(turns.toReversed().map(({ fighter, at }) => [fighter, at]))
  // In the phased order everyone's place keeps moving, so the list follows the timeline.
  const due = fight.order === 'phased' ? [acting ?? [], turns.map(({ fighter }) => fighter)].flat() : []

  return [...new Set([...due, ...inRolledOrder(fight)])].map((fighter) => {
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
      keys: foes.has(fighter) ? digitKey(keyed.indexOf(fighter)) : undefined,
      offer: offerTo(fight, fighter),
    }
  })
}
