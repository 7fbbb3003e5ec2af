import { fingerprint } from '../../../fingerprint'
import type { Vitals } from '../../../rules/vitals'
import { isSame } from '../../../same'
import { lastSeenOf } from '../../saved-fight'
import { ofKind, type LooseRecord } from '../loose-record'

// The fields of format 1 that change.
interface OldFighter {
  id: string
  characterId: string
  sheet: { role: string }
  hidden: boolean
  presence: string
  vitals: Vitals
  turn: { tiebreak: number; held: boolean }
  core: object
}
interface OldAction {
  targetId?: string
  secondTargetId?: string
  range?: string
  cover?: number
}
interface OldFight {
  order: string
  over: boolean
  fighters: OldFighter[]
  steps: { by?: string; action?: OldAction; attack?: OldAction; purpose?: { attack?: OldAction } }[]
  interrupted: { fighterId: string; action: OldAction | null; together: string[] }[]
  stage: string
  slots: object[]
}
type OldEncounter = LooseRecord & { name: string; fight: OldFight | null }
type OldCharacter = LooseRecord & { role: string; vitals: Vitals }

/** In a running fight, the first fighter of each named character stood for them. */
function standingFor({ over, fighters }: OldFight, characters: Map<string, OldCharacter>): OldFighter[] {
  const named = fighters.filter(
    ({ sheet, characterId }) =>
      sheet.role !== 'extra' && (characters.get(characterId)?.role ?? 'extra') !== 'extra',
  )
  return over
    ? []
    : named.filter(
        (fighter) => named.find(({ characterId }) => characterId === fighter.characterId) === fighter,
      )
}

/** Gravest first: dead, bleeding out soonest, knocked out, wounds, conditions. */
function gravity({ down, wounds, conditions }: Vitals): number[] {
  const timeLeft =
    down === 'dead' ? Infinity : Math.min(...wounds.flatMap(({ bleedsOutIn }) => bleedsOutIn ?? []))
  return [Number(down === 'dead'), -timeLeft, Number(down !== null), wounds.length, conditions.length]
}

function isWorseOff(one: Vitals, other: Vitals): boolean {
  const [ones, others] = [gravity(one), gravity(other)]
  const at = ones.findIndex((measure, place) => measure !== others[place])
  return (ones[at] ?? 0) > (others[at] ?? 0)
}

function inWords({ down, wounds, conditions, eruption, karma, primal, celestial }: Vitals): string {
  const harm = [
    ...(down ? [down.replace('-', ' ')] : []),
    ...wounds.map(
      ({ severity, bleedsOutIn }) =>
        `${severity} wound${bleedsOutIn === null ? '' : ` (${bleedsOutIn} s to live)`}`,
    ),
    ...conditions.map(({ name }) => name || 'a condition'),
    ...(eruption ? ['erupted'] : []),
  ]
  return `${harm.join(', ') || 'unhurt'}; Karma ${karma}, Primal ${primal}, Celestial ${celestial}`
}

/** Format 1 stored range and cover only in the attacks that were under way. */
function positionsOf({ steps, interrupted }: OldFight): { ranges: object[]; covers: object[] } {
  const shots = [
    ...interrupted.flatMap(({ fighterId, together, action }) =>
      [fighterId, ...together].map((by) => ({ by, action })),
    ),
    ...steps.map(({ by = '', action, attack, purpose }) => ({
      by,
      action: action ?? attack ?? purpose?.attack,
    })),
  ]
  const [ranges, covers] = [new Map<string, object>(), new Map<string, object>()]
  for (const { by, action } of shots) {
    const { range, cover, targetId, secondTargetId } = action ?? {}
    for (const on of [targetId ?? [], secondTargetId ?? []].flat()) {
      if (range) ranges.set([by, on].sort().join(), { between: [by, on], range })
      if (cover) covers.set([by, on].join(), { shooterId: by, targetId: on, cover })
    }
  }
  return { ranges: [...ranges.values()], covers: [...covers.values()] }
}

function migrateFight(fight: OldFight, characters: Map<string, OldCharacter>): object {
  const { interrupted, stage, slots, ...common } = fight
  const isTactical = fight.order === 'tactical'
  const named = standingFor(fight, characters)
  const fighters = fight.fighters.map((fighter) => {
    const { core, turn: oldTurn, ...rest } = fighter
    const { tiebreak, held, ...turn } = oldTurn
    const own = isTactical ? { core } : { turn: { ...turn, cameFromHold: held } }
    return { ...rest, vitals: named.includes(fighter) ? null : fighter.vitals, tiebreak, ...own }
  })
  return {
    ...common,
    ...(isTactical ? { stage, slots } : { interrupted }),
    ...positionsOf(fight),
    fighters,
    rollsRest: false,
    setUps: [],
    // A sheet stayed as it was until the fight ended, and a reset went back to it.
    named: named.map(({ id, characterId, vitals }) => ({
      characterId,
      fighterId: id,
      joinedWith: characters.get(characterId)?.vitals,
      lastSeen: lastSeenOf(vitals),
      changedElsewhere: false,
    })),
  }
}

/** Each character takes the state that was shown for them. What another fight held differently goes into their history. */
export function migrateFights(records: LooseRecord[]): LooseRecord[] {
  const characters = new Map(ofKind<OldCharacter>(records, 'character').map((record) => [record.id, record]))
  const encounters = ofKind<OldEncounter>(records, 'encounter')
  const held = encounters.flatMap((encounter) =>
    encounter.fight
      ? standingFor(encounter.fight, characters).map((fighter) => ({ encounter, ...fighter }))
      : [],
  )

  const shown = new Map<string, Vitals>()
  for (const { characterId, vitals } of held) {
    const other = shown.get(characterId)
    if (!other || !isWorseOff(other, vitals)) shown.set(characterId, vitals)
  }
  const at = ofKind<{ clock: number }>(records, 'settings')[0]?.clock ?? 0
  const history = held
    .filter(({ characterId, vitals }) => !isSame(vitals, shown.get(characterId)))
    .map(({ encounter, characterId, vitals }) => ({
      kind: 'history',
      id: `fight-state-${fingerprint(encounter.id)}-${fingerprint(characterId)}`,
      characterId,
      at,
      about: 'other',
      text: `${encounter.name || 'Another fight'} had them as: ${inWords(vitals)}`,
    }))

  const fights = new Map(encounters.map(({ id, fight }) => [id, fight]))
  for (const entry of ofKind<{ encounterId: string; names: { id: string }[] }>(records, 'log')) {
    const unseen = fights
      .get(entry.encounterId)
      ?.fighters.filter(({ hidden, presence }) => hidden || presence === 'waiting')
    entry.unseen = entry.names
      .map(({ id }) => id)
      .filter((id) => unseen?.some((fighter) => fighter.id === id))
  }
  for (const encounter of encounters)
    Object.assign(encounter, { fight: encounter.fight && migrateFight(encounter.fight, characters) })
  for (const character of characters.values()) character.vitals = shown.get(character.id) ?? character.vitals
  return [...records, ...history]
}
