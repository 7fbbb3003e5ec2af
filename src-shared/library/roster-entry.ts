import type { Character } from '../campaign/character'
import { newRosterEntry, type Encounter, type RosterEntry } from '../campaign/encounter'
import type { CampaignReader, CampaignRecord } from '../campaign/records'
import { fold } from '../fold'
import { LIMITS } from '../limits'
import { clamp, withCommas } from '../numbers'
import { searchByName } from './search'
import { countTags, hasTag, type TagCount } from './tags'

export interface Wanted {
  character: Character
  count: number
  /** Rolled for this line, and not yet in the library. */
  isNew?: boolean
}

/** One line of suggestions: a character so many times, or everyone who has a tag. */
export interface Suggestion {
  wanted: Wanted[]
  tag?: string
  /** Fewer than were asked for, since only extras are copied. */
  short?: boolean
  /** The trades that no archetype has, for which ordinary people were rolled. */
  unknownTrades?: string[]
}

/** Offers newly rolled fighters for one part of a line. */
type RollNew = (typed: string, isInLibrary: boolean) => Suggestion[]

const SUGGESTIONS = 8
const COMMAS = /[,，、](?! ?(?:named|called) )/

const partsOf = (typed: string): string[] => typed.split(COMMAS).flatMap((part) => part.trim() || [])

const copies = (characters: readonly Character[], count: number): Suggestion[] =>
  characters.map((character) => ({ wanted: [{ character, count }] }))

/** `members` is filled in when the tag is first asked for. */
type Gang = TagCount & { members?: Character[] }

/** Lists are never changed in place, so a library's tags are read once, and not at each keystroke. */
const gangs = new WeakMap<readonly Character[], Gang[]>()

function gangFor(library: readonly Character[], query: string): Required<Gang> | undefined {
  const all: Gang[] = gangs.get(library) ?? countTags(library)
  gangs.set(library, all)
  const [gang] = searchByName(all, query, 1)
  if (!gang) return undefined
  gang.members ??= library.filter(({ tags }) => hasTag(tags, gang.name))
  return { ...gang, members: gang.members }
}

/** A gang with names of their own is found by its tag. With a count, the newest come, and copies of its extras make up any lack. */
function tagged(library: readonly Character[], query: string, count?: number): Suggestion[] {
  const gang = gangFor(library, query)
  if (!gang) return []
  const members = gang.members.slice(count === undefined ? 0 : -count)
  const wanted = members.map((character) => ({ character, count: 1 }))
  const extras = wanted.filter(({ character }) => character.role === 'extra')
  const lacking = Math.max(0, (count ?? 0) - members.length)
  extras.forEach((extra, place) => (extra.count += Math.ceil((lacking - place) / extras.length)))
  return [{ wanted, tag: gang.name, short: lacking > 0 && extras.length === 0 }]
}

/** Reads `6 thugs`, `6x thug` or `thug x6`. A name that itself begins with a number is found first. */
function suggestOne(library: readonly Character[], typed: string): Suggestion[] {
  const text = typed.trim()
  if (!text) return copies(library.slice(-SUGGESTIONS).reverse(), 1)
  const named = (query: string): Character[] => searchByName(library, query, SUGGESTIONS)
  const before = /^(\d+)(?:\s*[x×])?\s+(\S.*)$/i.exec(text)
  const after = /^(.*\S)\s+[x×]\s?(\d+)$/i.exec(text)
  const [digits, name] = before ? [before[1], before[2]] : [after?.[2], after?.[1]]
  if (!digits || !name) return [...copies(named(text), 1), ...tagged(library, text)]
  const count = clamp(Number(digits), 1, Number.MAX_SAFE_INTEGER)
  const namesakes = named(text).filter((character) => fold(character.name).startsWith(fold(text)))
  return [...copies(namesakes, 1), ...copies(named(name), count), ...tagged(library, name, count)]
}

/** With commas, the best for each part come together: first, unless a name has the whole text. */
export function suggestFighters(
  library: readonly Character[],
  typed: string,
  rollNew: RollNew = () => [],
): Suggestion[] {
  const withNew = (part: string): Suggestion[] => {
    const found = suggestOne(library, part)
    return [...found, ...rollNew(part, found.length > 0)]
  }
  const parts = partsOf(typed)
  if (!COMMAS.test(typed) || parts.length === 0) return withNew(typed)
  const whole = suggestOne(library, typed)
  const best = parts.flatMap((part) => withNew(part)[0] ?? [])
  if (best.length < parts.length) return whole
  const list = {
    wanted: best.flatMap(({ wanted }) => wanted),
    short: best.some(({ short }) => short),
    unknownTrades: best.flatMap(({ unknownTrades = [] }) => unknownTrades),
  }
  return COMMAS.test(whole[0]?.wanted[0]?.character.name ?? '') ? [...whole, list] : [list, ...whole]
}

export const newcomersIn = (wanted: readonly Wanted[]): Character[] =>
  wanted.flatMap(({ character, isNew }) => (isNew ? character : []))

const isPlain = ({ arrives, sheathed, hidden, alias, zoneId }: RosterEntry): boolean =>
  arrives === 'start' && !sheathed && !hidden && alias.trim() === '' && zoneId === null

/** More of an extra swell a line with no options that is already there; anyone else is on one side only. */
export function withWanted(
  roster: RosterEntry[],
  { character, count }: Wanted,
  sideId: string,
): RosterEntry[] {
  const extra = character.role === 'extra'
  const known = roster.find(
    (entry) => entry.characterId === character.id && (!extra || (entry.sideId === sideId && isPlain(entry))),
  )
  if (!known) return [...roster, newRosterEntry(character, sideId, { count })]
  const total = extra ? known.count + count : count
  return roster.map((entry) => (entry === known ? { ...entry, sideId, count: total } : entry))
}

/** How many would fight: deleted characters are left out. */
export function headCount(roster: readonly RosterEntry[], campaign: CampaignReader): number {
  return roster.reduce(
    (sum, { characterId, count }) => sum + (campaign.get('character', characterId) ? count : 0),
    0,
  )
}

/** Why a roster cannot grow to this; null where it can. One that is too long already can still be cut down. */
export function crowdingOf(
  campaign: CampaignReader,
  before: readonly RosterEntry[],
  after: readonly RosterEntry[],
): string | null {
  const count = headCount(after, campaign)
  if (count <= Math.max(LIMITS.fighters, headCount(before, campaign))) return null
  return `A fight holds at most ${LIMITS.fighters} fighters. That would make ${withCommas(count)}, so nobody was added.`
}

export type Disguising = Partial<Pick<RosterEntry, 'hidden' | 'alias'>>

/** The records that hiding a line, or giving it an alias, changes. A named NPC's secrecy is their character's. */
export function withDisguise(
  encounter: Encounter,
  place: number,
  character: Character | undefined,
  changes: Disguising,
): CampaignRecord[] {
  const withLine = (fields: Disguising): Encounter => ({
    ...encounter,
    roster: encounter.roster.map((entry, at) => (at === place ? { ...entry, ...fields } : entry)),
  })
  if (character?.role !== 'named') return [withLine(changes)]

  // The line may hold some from when they were an extra.
  const line = encounter.roster[place]
  const hidden = changes.hidden ?? (character.secret || line?.hidden === true)
  // Someone whom the players know is hidden in this encounter alone.
  const secret = hidden && (character.secret || !character.known)
  const alias = (changes.alias ?? line?.alias.trim()) || character.alias
  return [withLine({ hidden: hidden && !secret, alias: '' }), { ...character, secret, alias }]
}
