import { boardForGm, type Board } from '../board/board'
import type { ShownPicture } from '../campaign/picture'
import { hasSecretIdentity, showsAsKaiju } from '../encounter/appearance'
import { seenBoard } from '../player/seen-board'
import type { Encounter } from '../campaign/encounter'
import type { CampaignReader } from '../campaign/records'
import { allegianceText } from '../encounter/alliances'
import { shotsFired, shotsLeft } from '../encounter/ammunition'
import { conditionsOf } from '../encounter/conditions'
import { byNumber } from '../encounter/copies'
import { casualtiesIn } from '../encounter/crowds'
import type { Fight, OrderId, Scenery, Structure } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import {
  findFighter,
  gmLabels,
  isDisguised,
  isKnown,
  isOut,
  isSeen,
  labelOf,
  sceneryLabel,
} from '../encounter/roster'
import { intentText } from '../encounter/tactical/intents'
import { bulkOf } from '../encounter/tactical/plans'
import { upcoming } from '../encounter/timeline'
import { fightOf } from '../fights/current-fight'
import { fightFrom } from '../fights/start-fight'
import { NO_TEXT, type NoteTree } from '../notes/tree'
import type { Gate } from '../player/gate'
import { playerLabels } from '../player/labels'
import { seenConditions } from '../player/seen-conditions'
import { seenCrowds, type SeenCrowd } from '../player/seen-crowds'
import { isPlayer } from '../rules/combatant'
import type { Bulk } from '../rules/core-dice'
import type { HouseRules } from '../rules/house-rules'
import { currentProfile, type Being } from '../rules/kaiju'
import { displayName } from '../rules/sheet'

export interface PrintedFighter {
  name: string
  /** Conditions and, for the GM, how they are hidden. */
  remarks: string[]
  out: boolean
  /** In the tactical order, for the GM, once this turn's dice are rolled. */
  declared: string
  /** Null where the reader may not see the scores. */
  scores: PrintedScores | null
}

export interface PrintedScores extends Being, Pick<Fighter, 'speed' | 'reeling' | 'damage'> {
  /** Of a Special stun, this one included. */
  stunnedRounds: number
  /** Null outside the tactical order. `ownEndurance` is where the GM has set it, in place of what Toughness gives in each form. */
  core: (Bulk & { fullDice: number; ownEndurance: number | null }) | null
  /** The count, phase or total of each action that they still have this round. */
  actsOn: number[]
}

export interface PrintedEncounter {
  name: string
  notes: NoteTree
  order: OrderId
  rules: HouseRules
  /** 0 before the fight. */
  round: number
  sides: { name: string; fighters: PrintedFighter[] }[]
  structures: (SeenCrowd & Pick<Structure, 'toughness' | 'damage'>)[]
  /** The players are not told the Toughness. */
  crowds: (SeenCrowd & { toughness?: number })[]
  board: Board | null
}

/** The fight as it stands, or as it would begin. No dice are thrown, so the seed plays no part. */
export const fightToPrint = (encounter: Encounter, campaign: CampaignReader): Fight =>
  fightOf(campaign, encounter) ?? fightFrom(encounter, campaign, 0)

function scoresOf(fighter: Fighter, fight: Fight): PrintedScores {
  const { sheet, vitals, standsApart, speed, reeling, damage, stunnedThrough } = fighter
  const actsOn = fight.over
    ? []
    : upcoming(fight).flatMap((turn) => (turn.fighter === fighter ? turn.at : []))
  return {
    sheet,
    vitals,
    standsApart,
    speed,
    reeling,
    damage,
    actsOn,
    stunnedRounds: stunnedThrough === null || isOut(fighter) ? 0 : stunnedThrough - fight.round + 1,
    core:
      'core' in fighter
        ? {
            ...bulkOf(fighter, fight.rules),
            fullDice: fighter.core.fullDice,
            ownEndurance: fighter.core.endurance,
          }
        : null,
  }
}

function spentArms({ rules }: Fight, fighter: Fighter): string[] {
  return currentProfile(fighter, rules).arms.flatMap((arm) =>
    shotsFired(fighter, arm.key) > 0 ? `${arm.key} ${shotsLeft(fighter, arm)} of ${arm.weapon.shots}` : [],
  )
}

function sheathedArms({ rules }: Fight, fighter: Fighter): string[] {
  const keys = currentProfile(fighter, rules).arms.flatMap(({ key }) =>
    fighter.stowed.includes(key) ? key : [],
  )
  return keys.length > 0 ? [`Sheathed: ${keys.join(', ')}`] : []
}

function declaredBy(fight: Fight, fighter: Fighter): string {
  if (fight.order !== 'tactical' || fight.stage !== 'resolve' || fight.over || isOut(fighter)) return ''
  const labels = gmLabels(fight)
  return (findFighter(fight, fighter.id)?.core.plan?.intents ?? [])
    .map((intent) => intentText(intent, labels))
    .join(', ')
}

export function encounterForGm(
  encounter: Encounter,
  fight: Fight,
  mapPicture: ShownPicture | null = null,
  notes: NoteTree = NO_TEXT,
): PrintedEncounter {
  const printed = (fighter: Fighter): PrintedFighter => ({
    name: labelOf(fight, fighter),
    remarks: [
      ...(fighter.id === fight.actingId && !fight.over ? [`Acts now, on ${fight.count}`] : []),
      ...(fighter.hidden ? ['Hidden'] : []),
      ...(isDisguised(fighter) ? [`Known as ${fighter.alias}`] : []),
      ...conditionsOf(fight, fighter).map(({ text }) => text),
      ...spentArms(fight, fighter),
      ...sheathedArms(fight, fighter),
    ],
    declared: declaredBy(fight, fighter),
    out: isOut(fighter),
    scores: scoresOf(fighter, fight),
  })
  const sides = fight.sides.map((side) => ({
    name: [displayName(side), allegianceText(fight.sides, side)].filter(Boolean).join(', '),
    fighters: byNumber(fight.fighters.filter(({ sideId }) => sideId === side.id)).map(printed),
  }))
  const { order, rules, round } = fight
  const tally = (thing: Scenery): SeenCrowd & { toughness: number } => ({
    name: sceneryLabel(fight, thing),
    toughness: thing.toughness,
    people: thing.people,
    casualties: casualtiesIn(thing, rules),
  })
  return {
    name: displayName(encounter),
    notes,
    order,
    rules,
    round,
    structures: fight.structures.map((each) => ({ ...tally(each), damage: each.damage })),
    crowds: fight.crowds.map(tally),
    board: boardForGm(fight, mapPicture),
    sides: sides.filter(({ fighters }) => fighters.length > 0),
  }
}

/** A kaiju's sheet, or its place among the player characters, would say who it is. */
const isOpenlyPlayer = (fighter: Fighter): boolean =>
  isPlayer(fighter) && !(showsAsKaiju(fighter) && hasSecretIdentity(fighter))

/** The GM's names for the encounter and its sides can be spoilers, so the players get plain ones. */
export function encounterForPlayers(fight: Fight, name: string, gate: Gate): PrintedEncounter {
  const labels = playerLabels(fight)
  const seen = byNumber(fight.fighters.filter(isSeen))
  const printed = (fighter: Fighter): PrintedFighter => ({
    name: labels.get(fighter.id) ?? '',
    remarks: seenConditions(fight, fighter, gate),
    out: isOut(fighter),
    declared: '',
    scores: isOpenlyPlayer(fighter) ? scoresOf(fighter, fight) : null,
  })
  const sides = [
    { name: gate.worded('Player characters'), fighters: seen.filter(isOpenlyPlayer).map(printed) },
    {
      name: gate.worded('Others'),
      fighters: seen.filter((fighter) => !isOpenlyPlayer(fighter)).map(printed),
    },
  ]
  const { order, rules, round } = fight
  return {
    name: gate.worded(name),
    notes: NO_TEXT,
    order,
    rules,
    round,
    structures: [],
    crowds: seenCrowds(fight, gate),
    // With no picture: a PDF would hold all of it, whatever part was shown.
    board: seenBoard(fight, null, (fighter) => ({
      name: labels.get(fighter.id) ?? '',
      portrait: null,
      colour: isOpenlyPlayer(fighter) ? 0 : null,
      acting: false,
    })),
    sides: sides.filter(({ fighters }) => fighters.length > 0),
  }
}

function fateOf(fighter: Fighter): string {
  if (isSeen(fighter)) return `prints as ${fighter.alias.trim()}`
  return fighter.presence === 'waiting' ? 'is still to arrive, and left out' : 'is hidden, and left out'
}

/** A sentence for each fighter whom the players' sheet leaves out or renames. Copies that share a fate are told once. */
export function unprintedIn(fight: Fight): string[] {
  const unknown = fight.fighters.filter((fighter) => !isKnown(fighter))
  return unknown.map((fighter) => {
    const fate = fateOf(fighter)
    const copies = unknown.filter(
      (other) => other.characterId === fighter.characterId && fateOf(other) === fate,
    ).length
    return `${copies > 1 ? `${displayName(fighter.sheet)} (× ${copies})` : labelOf(fight, fighter)} ${fate}.`
  })
}
