import type { Character } from '../campaign/character'
import type { HistoryEntry } from '../campaign/history'
import { settingsOf } from '../campaign/lookups'
import type { CampaignReader, Change } from '../campaign/records'
import { fingerprint } from '../fingerprint'
import { signed } from '../rules/modifiers'
import { pathName } from '../rules/scores'
import { TRAITS, type Rated, type Specialty } from '../rules/sheet'

export interface HistoryLine extends Pick<HistoryEntry, 'about' | 'text'> {
  /** Tells of something that the GM did not ask for, as when spending a point ends an eruption. */
  isNews?: boolean
}

export function historyEntry(id: string, characterId: string, at: number, line: HistoryLine): HistoryEntry {
  return { kind: 'history', id, characterId, at, about: line.about, text: line.text }
}

/** Newest first. */
export function historyOf(entries: readonly HistoryEntry[], characterId: string): HistoryEntry[] {
  return entries
    .filter((entry) => entry.characterId === characterId)
    .reverse()
    .sort((one, other) => other.at - one.at)
}

interface Move {
  name: string
  from: number
  to: number
  /** A specialty is told as an offset, so that it gets no line for following its parent. */
  offset: boolean
}

/** Entries that kept their name and place: adding, removing and renaming move no score. */
function pairs<T extends { name: string }>(before: T[], after: T[]): [T, T][] {
  if (before.length !== after.length) return []
  return after.flatMap((now, index): [T, T][] => {
    const was = before[index]
    return was?.name === now.name && now.name.trim() ? [[was, now]] : []
  })
}

function specialtyMoves(path: string[], before: Specialty[], after: Specialty[]): Move[] {
  return pairs(before, after).flatMap(([was, now]): Move[] => [
    { name: pathName([...path, now.name]), from: was.offset, to: now.offset, offset: true },
    ...specialtyMoves([...path, now.name], was.specialties, now.specialties),
  ])
}

function ratedMoves(name: string, was: Rated, now: Rated): Move[] {
  if (was === now) return []
  return [
    { name, from: was.score, to: now.score, offset: false },
    ...specialtyMoves([name], was.specialties, now.specialties),
  ]
}

/**
 * One line for each subject and clock time, so that a number typed key by key leaves only its net change.
 * `rewrite` gets the text so far, and answers null where nothing is left to tell.
 */
function netLine(
  campaign: CampaignReader,
  characterId: string,
  about: HistoryEntry['about'],
  subject: string,
  rewrite: (text: string) => string | null,
): Change {
  const { clock } = settingsOf(campaign)
  // Names and ids together can be longer than an id may be.
  const id = `${about}-${clock}-${fingerprint(characterId)}-${fingerprint(subject)}`
  const text = rewrite(campaign.get('history', id)?.text ?? '')
  return text === null
    ? { put: [], remove: [id] }
    : { put: [historyEntry(id, characterId, clock, { about, text })], remove: [] }
}

function tellMove({ name, from: latest, to, offset }: Move, text: string): string | null {
  const earlier = /from ([+−-]?\d+) to \S+$/.exec(text)?.[1]
  const from = earlier === undefined ? latest : Number(earlier.replace('−', '-'))
  const show = offset ? signed : String
  return from === to ? null : `${name} ${to > from ? 'rose' : 'fell'} from ${show(from)} to ${show(to)}`
}

/** The history that an edit to a sheet makes. */
export function scoreHistory(campaign: CampaignReader, before: Character, after: Character): Partial<Change> {
  if (after.role === 'extra') return {}
  const [was, now] = [before.erupted, after.erupted]
  const moves = [
    ...TRAITS.flatMap((trait) => ratedMoves(trait, before.traits[trait], after.traits[trait])),
    ...TRAITS.flatMap((trait) =>
      was && now ? ratedMoves(`Erupted ${trait}`, was.traits[trait], now.traits[trait]) : [],
    ),
    ...pairs(before.skills, after.skills).flatMap(([old, skill]) => ratedMoves(skill.name, old, skill)),
  ].filter(({ from, to }) => from !== to)
  const lines = moves.map((move) =>
    netLine(campaign, after.id, 'score', move.name, (text) => tellMove(move, text)),
  )
  return { put: lines.flatMap((line) => line.put), remove: lines.flatMap((line) => line.remove) }
}

/** The history that awarding Karma, or editing it, makes. */
export function karmaHistory(campaign: CampaignReader, before: Character, after: Character): Partial<Change> {
  const gain = after.vitals.karma - before.vitals.karma
  if (after.role === 'extra' || gain === 0) return {}
  return netLine(campaign, after.id, 'karma', 'awards', (text) => {
    const [, verb, earlier = 0] = /^(Gained|Lost) (\d+)/.exec(text) ?? []
    const net = gain + (verb === 'Lost' ? -1 : 1) * Number(earlier)
    return net === 0 ? null : `${net > 0 ? 'Gained' : 'Lost'} ${Math.abs(net)} Karma`
  })
}
