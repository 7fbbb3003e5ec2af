import type { Character } from '../campaign/character'
import type { Encounter, RosterEntry } from '../campaign/encounter'
import { RecordSet } from '../campaign/record-set'
import type { CampaignReader, CampaignRecord } from '../campaign/records'
import { atLevel, peakOf, POWER_LEVELS } from '../library/quick/scale'
import { headCount } from '../library/roster-entry'
import { LIMITS } from '../limits'
import { withCommas } from '../numbers'
import { percent } from '../rules/chances'
import { powerLevel } from '../rules/scores'
import { displayName } from '../rules/sheet'
import type { Sharpness } from './forecast'

/** One line of the roster, and what about it is varied. */
export interface Dial {
  place: number
  by: 'count' | 'level'
  /** Both as they were when the line was chosen. Every level is scaled from this sheet, since scaling rounds. */
  entry: RosterEntry
  character: Character
}

export interface Point {
  value: number
  /** The chance that a hero dies. */
  death: number
}

export const BALANCE: Sharpness = { runs: 1000, margin: 0.02, mostWork: 60_000 }

/** As rare as a thousand runs can tell. */
export const RAREST_DANGER = 100

const FIRST_COUNTS = 8
/** How far a search goes by itself. */
const MOST_COPIES_TRIED = 64

/** The values that are charted at first, the present one among them. */
export function firstValues({ by, entry, character }: Dial, most: number): number[] {
  const step = Math.ceil((1.5 * entry.count) / FIRST_COUNTS)
  const counts = Array.from({ length: FIRST_COUNTS }, (_, at) => step * (at + 1)).filter(
    (count) => count <= most,
  )
  const values = by === 'count' ? [1, ...counts, entry.count] : [...POWER_LEVELS, peakOf(character)]
  return [...new Set(values)].sort((a, b) => a - b)
}

/** The most copies of a line that the fight has room for. */
export function roomFor({ roster }: Encounter, campaign: CampaignReader, place: number): number {
  return LIMITS.fighters - headCount(roster.toSpliced(place, 1), campaign)
}

/** Whether a new level goes to a copy of the character, so that other lines and encounters keep theirs. */
export function needsCopy(campaign: CampaignReader, { id, role }: Character): boolean {
  const lines = campaign.all('encounter').flatMap(({ roster }) => roster)
  return role === 'extra' && lines.filter(({ characterId }) => characterId === id).length > 1
}

function withLine(encounter: Encounter, place: number, changes: Partial<RosterEntry>): Encounter {
  const roster = encounter.roster.map((entry, at) => (at === place ? { ...entry, ...changes } : entry))
  return { ...encounter, roster }
}

/** The records that set the dial to this value, the encounter first. `copyId` is for a copy, if one is needed. */
export function dialled(
  campaign: CampaignReader,
  encounter: Encounter,
  { place, by, character: original }: Dial,
  value: number,
  copyId: string,
): [Encounter, ...CampaignRecord[]] {
  if (by === 'count') return [withLine(encounter, place, { count: value })]
  const character = campaign.get('character', encounter.roster[place]?.characterId ?? '') ?? original
  const scaled = { ...character, ...atLevel(original, value) }
  const isShared = needsCopy(campaign, character)
  if (!isShared && character.id === original.id) return [encounter, scaled]
  const id = isShared ? copyId : character.id
  const name = `${powerLevel(value)} ${displayName(original)}`.slice(0, LIMITS.nameLength)
  return [withLine(encounter, place, { characterId: id, name }), { ...scaled, id, name }]
}

/** The campaign as it would be with these records changed or added, for reading them by id. */
export function withRecords(campaign: CampaignReader, records: readonly CampaignRecord[]): CampaignReader {
  const changed = new RecordSet(records)
  return {
    get: (kind, id) => changed.get(kind, id) ?? campaign.get(kind, id),
    all: (kind) => campaign.all(kind),
  }
}

/**
 * What to try next in search of a danger; null where the points hold the nearest. It halves a gap that the danger falls
 * in, and doubles the copies while more of them lead towards it.
 */
export function nextValue(
  points: readonly Point[],
  danger: number,
  more: { isFoe: boolean; most: number } | null,
): number | null {
  for (const [at, { value, death }] of points.entries()) {
    const next = points[at + 1]
    if (!next || death < danger === next.death < danger) continue
    return next.value - value > 1 ? Math.round((value + next.value) / 2) : null
  }
  const last = points.at(-1)
  if (!last || !more || last.death < danger !== more.isFoe) return null
  const doubled = Math.min(2 * last.value, more.most, MOST_COPIES_TRIED)
  return doubled > last.value ? doubled : null
}

export function nearestTo<P extends Point>(points: readonly P[], danger: number): P | undefined {
  return points.toSorted((a, b) => Math.abs(a.death - danger) - Math.abs(b.death - danger))[0]
}

/** Within half of the danger that was asked for, and within ten points. */
export const isNear = ({ death }: Point, danger: number): boolean =>
  Math.abs(death - danger) <= Math.min(danger / 2, 0.1)

/** `a death in 1 fight of 17`, or a percentage where that would say less. */
export function dangerText(death: number): string {
  if (death === 0) return 'no death in any run'
  return death > 0.2
    ? `a death in ${percent(death)} of fights`
    : `a death in 1 fight of ${withCommas(Math.round(1 / death))}`
}
