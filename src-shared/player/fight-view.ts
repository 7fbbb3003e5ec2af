import { pictureOfMap, type Board } from '../board/board'
import { isSummoned, showsAsKaiju } from '../encounter/appearance'
import { seenBoard } from './seen-board'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'
import { isAboutToRoll } from '../encounter/admission'
import { areAllied, isNeutral } from '../encounter/alliances'
import { interruptersOf, isHolding } from '../encounter/countdown/count'
import type { Fight, OrderId, TacticalFight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { findFighter, isDecided, isDisguised, isOut, isSeen, isStanding } from '../encounter/roster'
import { intentText } from '../encounter/tactical/intents'
import { inRolledOrder, upcoming } from '../encounter/timeline'
import { isPlayer } from '../rules/combatant'
import type { Gate } from './gate'
import { playerLabels } from './labels'
import { lastResult } from './last-result'
import { seenConditions } from './seen-conditions'
import { seenCrowds, type SeenCrowd } from './seen-crowds'

/** It has no id, because ids count every fighter who has joined, seen or not. */
export interface SeenFighter {
  name: string
  /** A place in the view's `portraits`. */
  portrait: number | null
  ally: boolean
  neutral: boolean
  turn: 'acting' | 'next' | 'later' | 'done' | 'out'
  /** In the phased order, the phase that they are waiting for. */
  phase: number | null
  conditions: string[]
  /** In the tactical order, what they have openly declared. */
  plan: string
}

export interface FightView {
  type: 'fight'
  order: OrderId
  round: number
  over: boolean
  /** One side is left of those that they can see, and the GM has yet to end the fight. */
  decided: boolean
  /** The round waits only for someone whom they can see to use a held action. */
  lastChance: boolean
  /** Who follows the acting fighter. In the tactical order that can be the same one, with a second action. */
  next: string | null
  /** The player characters who are being asked whether they cut in on someone whom they can see. */
  mayInterrupt: string[]
  /** Of a turn in the tactical order. */
  stage: TacticalFight['stage'] | null
  fighters: SeenFighter[]
  crowds: SeenCrowd[]
  /** Null until a zone is revealed. */
  board: Board | null
  /** The kaiju that has just erupted or been summoned. */
  risen: Pick<SeenFighter, 'name' | 'portrait'> | null
  /** Once each, however many copies share them. */
  portraits: string[]
  result: string
}

/**
 * Whose each action to come is, the present one first, as if the hidden were not there. During a hidden fighter's turn the highlight is
 * already on whoever comes next, or, where nobody does, still on whoever acted last.
 */
function turnsToCome(fight: Fight, seen: Fighter[], lastById: string | null): Fighter[] {
  // An action that waits on a roll or a counterattack is spent, but the turn is not over.
  const unfinished =
    (fight.order !== 'tactical' && fight.steps.length > 0 && findFighter(fight, fight.actingId)) || []
  const due = upcoming(fight).map(({ fighter }) => fighter)
  const queue = [unfinished, due.filter((fighter) => fighter !== unfinished)].flat().filter(isSeen)
  if (fight.over || fight.actingId === null) return []
  if (queue.length > 0) return queue
  const standing = seen.filter((fighter) => isStanding(fighter) && !isNeutral(fight, fighter))
  const last = (fight.order !== 'standard' && standing.find(({ id }) => id === lastById)) || standing.at(-1)
  return last ? [last] : []
}

function turnOf(fight: Fight, fighter: Fighter, queue: Fighter[], lastChance: boolean): SeenFighter['turn'] {
  if (isOut(fighter)) return 'out'
  const place = queue.indexOf(fighter)
  if (place >= 0) return place === 0 ? 'acting' : place === 1 ? 'next' : 'later'
  const waits =
    isNeutral(fight, fighter) ||
    isHolding(fighter) ||
    (fight.order !== 'tactical' && isAboutToRoll(fight, fighter))
  return (queue.length === 0 && !lastChance) || waits || fight.over ? 'later' : 'done'
}

function askedToInterrupt(fight: Fight): Fighter[] {
  const [offer] = fight.steps
  const actor = offer?.type === 'offer-interrupt' && findFighter(fight, offer.by)
  return actor && isSeen(actor) ? interruptersOf(fight, actor).filter(isPlayer).filter(isSeen) : []
}

/** The side on which most player characters began. So one who goes over to the foes does not make friends of them. */
function partySideOf({ roster }: Encounter, { sides, fighters }: Fight): string | undefined {
  const began = (player: Fighter): string =>
    (
      roster.find(
        (line) => line.characterId === player.characterId && sides.some(({ id }) => id === line.sideId),
      ) ?? player
    ).sideId
  const starts = fighters.filter(isPlayer).map(began)
  const counts = sides.map(({ id }) => starts.filter((sideId) => sideId === id).length)
  return starts.length > 0 ? sides[counts.indexOf(Math.max(...counts))]?.id : undefined
}

export function fightView(
  campaign: CampaignReader,
  encounter: Encounter,
  fight: Fight,
  gate: Gate,
  pictureOf: (id: string) => string | undefined,
): FightView {
  const typedLabels = playerLabels(fight)
  const labels = new Map([...typedLabels].map(([id, label]) => [id, gate.pass(label)]))
  const seen = inRolledOrder(fight).filter(isSeen)
  const result = lastResult(campaign, encounter, fight, labels, gate)
  const queue = turnsToCome(fight, seen, result.byId)
  const partySide = partySideOf(encounter, fight)
  const lastChance = fight.actingId === null && fight.steps.length === 0 && seen.some(isHolding)
  const portraits: string[] = []
  const isAlly = ({ sideId }: Fighter): boolean =>
    partySide !== undefined && areAllied(fight.sides, sideId, partySide)

  function portraitOf(fighter: Fighter): number | null {
    // The alias of a transformed kaiju is its small form's.
    const isAliased = isDisguised(fighter) && (isSummoned(fighter) || !showsAsKaiju(fighter))
    const isNameKept = isAliased || labels.get(fighter.id) !== typedLabels.get(fighter.id)
    const picture = fighter.portraitId === null || isNameKept ? undefined : pictureOf(fighter.portraitId)
    if (picture === undefined) return null
    return portraits.includes(picture) ? portraits.indexOf(picture) : portraits.push(picture) - 1
  }

  // The standard order keeps still through a round; the others read as a queue.
  const listed =
    fight.order === 'standard' ? seen : [...new Set([...queue, ...seen.filter(isStanding), ...seen])]
  const fighters = listed.map((fighter): SeenFighter => {
    const plan = 'core' in fighter ? fighter.core.plan : null
    const declared = !fight.over && plan && !plan.secret && isStanding(fighter) ? plan.intents : []
    return {
      name: labels.get(fighter.id) ?? '',
      portrait: portraitOf(fighter),
      ally: isAlly(fighter),
      neutral: isNeutral(fight, fighter),
      turn: turnOf(fight, fighter, queue, lastChance),
      phase:
        fight.order === 'phased' && queue.indexOf(fighter) > 0 && 'turn' in fighter ? fighter.turn.at : null,
      conditions: seenConditions(fight, fighter, gate),
      plan: gate.worded(
        declared.map((intent) => intentText({ ...intent, text: gate.pass(intent.text) }, labels)).join(', '),
      ),
    }
  })
  const board = seenBoard(fight, pictureOfMap(fight.map, campaign), (fighter) => ({
    name: labels.get(fighter.id) ?? '',
    portrait: portraitOf(fighter),
    colour: isNeutral(fight, fighter) ? null : isAlly(fighter) ? 0 : 1,
    acting: fighter === queue[0],
  }))
  return {
    type: 'fight',
    order: fight.order,
    round: fight.round,
    over: fight.over,
    decided: !fight.over && seen.some(isOut) && isDecided({ ...fight, fighters: seen }),
    lastChance,
    next: labels.get(queue[1]?.id ?? '') ?? null,
    mayInterrupt: askedToInterrupt(fight).flatMap(({ id }) => labels.get(id) ?? []),
    stage: fight.order === 'tactical' ? fight.stage : null,
    fighters,
    crowds: seenCrowds(fight, gate),
    board,
    risen: result.risen
      ? { name: labels.get(result.risen.id) ?? '', portrait: portraitOf(result.risen) }
      : null,
    portraits,
    result: gate.worded(result.text),
  }
}
