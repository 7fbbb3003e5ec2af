import type { Character } from '../campaign/character'
import type { Enlisted } from '../campaign/lookups'
import type { CampaignRecord, Portrait } from '../campaign/records'
import { fold } from '../fold'
import { nearNameWarnings, overScaleWarnings } from '../library/warnings'
import { cite } from '../notation/misread'
import { numberedName } from '../numbered-name'
import { firstFew, withAnd } from '../numbers'
import { allScores, sameName, type Scores } from '../rules/scores'
import { AVERAGE_SCORE, displayName, newSheet, TRAITS, type Form, type Trait } from '../rules/sheet'
import { newVitals } from '../rules/vitals'
import { isSame } from '../same'
import type { Found, Remark } from './findings'
import { carriesEverything } from './formats'
import type { Imported } from './read-import'

/** What to do with a character that the library already has. */
export type OnDuplicate = 'skip' | 'replace' | 'keep-both'

export interface Arrival extends Found {
  source: Imported
  portrait: Portrait | null
  eruptedPortrait: Portrait | null
  /** Its format has ids, portraits and wounds. */
  complete: boolean
  /** The library's character that it would double. */
  twin: Character | null
  /** It has no twin, and a namesake comes before it in the import. */
  repeats: boolean
}

/** A table has no empty names, so the nameless go by the name that they are shown with. */
const keyOf = (name: string): string => fold(displayName({ name })).trim()

const REPEATED: Remark = { where: '', message: 'Someone else in this import has the same name.' }

/** Pairs each newcomer with the library's character of the same id, else of the same name. Nobody is paired twice. */
export function arrivalsOf(imports: readonly Imported[], library: readonly Character[]): Arrival[] {
  const unpaired = new Map(library.map((character) => [character.id, character]))
  const arrivals = imports.flatMap((source) => {
    const { found, portraits, format } = source
    const pictures = new Map(portraits.map((portrait) => [portrait.id, portrait]))
    const complete = carriesEverything(format)
    return found.map(({ character, warnings }): Arrival => {
      const twin = (complete && unpaired.get(character.id)) || null
      if (twin) unpaired.delete(twin.id)
      const doubts = [...overScaleWarnings(character), ...nearNameWarnings(character)]
      return {
        character,
        warnings: [...warnings, ...doubts.map((message) => ({ where: '', message }))],
        source,
        complete,
        twin,
        repeats: false,
        portrait: pictures.get(character.portraitId ?? '') ?? null,
        eruptedPortrait: pictures.get(character.eruptedAs?.portraitId ?? '') ?? null,
      }
    })
  })
  const byName = new Map<string, Character[]>()
  for (const character of [...unpaired.values()].reverse()) {
    const namesakes = byName.get(keyOf(character.name)) ?? []
    byName.set(keyOf(character.name), namesakes)
    namesakes.push(character)
  }
  const seen = new Set(arrivals.flatMap(({ twin, character }) => (twin ? keyOf(character.name) : [])))
  return arrivals.map((arrival) => {
    const key = keyOf(arrival.character.name)
    const twin = arrival.twin ?? byName.get(key)?.pop() ?? null
    const repeats = !twin && seen.has(key)
    seen.add(key)
    return {
      ...arrival,
      twin,
      repeats,
      warnings: repeats ? [...arrival.warnings, REPEATED] : arrival.warnings,
    }
  })
}

/** Text and tables say nothing of portraits and wounds, and a player's stat block nothing of the GM's words: those stay. */
function replacing(twin: Character, { character, complete }: Arrival): Character {
  // Any format can be exported without GM notes.
  const notes = character.notes || twin.notes
  // Only the GM's reveal ends a secret.
  const secrecy = {
    secret: twin.secret || character.secret,
    known: twin.known || character.known,
    alias: character.alias.trim() ? character.alias : twin.alias,
  }
  const kept = {
    id: twin.id,
    portraitId: twin.portraitId,
    notes,
    trigger: character.trigger || twin.trigger,
    ...secrecy,
  }
  if (complete) return { ...character, ...kept }
  const vitals = { ...twin.vitals, eruption: character.nature === 'kaiju' ? twin.vitals.eruption : null }
  const unstated = newVitals()
  for (const key of ['primal', 'celestial', 'karma'] as const) {
    if (character.vitals[key] !== unstated[key]) vitals[key] = character.vitals[key]
  }
  return {
    ...character,
    ...kept,
    vitals,
    role: character.role === newSheet().role ? twin.role : character.role,
    tags: character.tags.length > 0 ? character.tags : twin.tags,
    description: character.description || twin.description,
    gear: character.gear || twin.gear,
    player: character.player || twin.player,
  }
}

const MOST_NAMED = 8

const OVERWRITTEN = [
  ['role', 'role'],
  ['nature', 'nature'],
  ['tags', 'tags'],
  ['alias', 'alias'],
  ['description', 'description'],
  ['gear', 'gear'],
  ['player', 'player’s name'],
  ['notes', 'GM notes'],
] as const

/** An import that says nothing of these puts them back as a new character has them. */
const RESET = [
  ['speed', 'speed'],
  ['initiativeFrom', 'source of initiative'],
  ['manifestation', 'manifestation'],
] as const

/** What a replacement would overwrite or drop beyond the scores and arms, in words. */
export function overwrittenBy(arrival: Arrival): string[] {
  const { twin } = arrival
  if (!twin) return []
  const [after, unstated] = [replacing(twin, arrival), newSheet()]
  return [
    ...OVERWRITTEN.flatMap(([key, words]) =>
      twin[key].length > 0 && !isSame(twin[key], after[key]) ? words : [],
    ),
    ...(twin.powers.length > 0 && after.powers.length === 0 ? ['powers'] : []),
    ...RESET.flatMap(([key, words]) =>
      twin[key] !== after[key] && after[key] === unstated[key] ? words : [],
    ),
    ...(twin.vitals.wounds.length > after.vitals.wounds.length ? ['wounds'] : []),
    ...(twin.vitals.karma > 0 && after.vitals.karma === 0 ? ['Karma'] : []),
    ...(twin.erupted && !after.erupted ? ['erupted form'] : []),
  ]
}

/** The scores and arms that the library's character has and the newcomer lacks, in words. */
function droppedFrom(twin: Character, newcomer: Character): string[] {
  const lacking = (had: readonly { name: string }[], has: readonly { name: string }[]): string[] =>
    // The preview asks this of every duplicate, and an exact name is far quicker to find than a plural.
    had
      .filter(
        ({ name }) =>
          !has.some((kept) => kept.name === name) && !has.some((kept) => sameName(kept.name, name)),
      )
      .map(displayName)
  const isArmored = ({ armor }: Form): boolean => armor.body !== 0 || armor.head !== 0
  const ofForm = (had: Form & Scores, has: Form & Scores): string[] => [
    ...(isArmored(had) && !isArmored(has) ? ['armor'] : []),
    // A weapon often shares its name with a specialty.
    ...new Set([...lacking(allScores(had), allScores(has)), ...lacking(had.weapons, has.weapons)]),
  ]
  // The loss of every power, or of the whole erupted form, is told apart.
  const powers = newcomer.powers.length > 0 ? lacking(twin.powers, newcomer.powers) : []
  const erupted =
    twin.erupted && newcomer.erupted
      ? ofForm({ ...twin.erupted, skills: [] }, { ...newcomer.erupted, skills: [] })
      : []
  return [...ofForm(twin, newcomer), ...powers, ...erupted.map((name) => `erupted ${name}`)]
}

/** Text and tables give 10 for a trait that they leave out. */
function traitsReset(twin: Character, { character, complete }: Arrival): string[] {
  const isAverage = ({ traits }: Character, trait: Trait): boolean => traits[trait].score === AVERAGE_SCORE
  return complete ? [] : TRAITS.filter((trait) => isAverage(character, trait) && !isAverage(twin, trait))
}

/** All that the GM should know before importing someone in this way. */
export function warningsFor(arrival: Arrival, choice: OnDuplicate): Remark[] {
  const { twin, warnings } = arrival
  if (!twin || choice !== 'replace') return warnings
  const lost = overwrittenBy(arrival)
  const dropped = droppedFrom(twin, arrival.character)
  const reset = traitsReset(twin, arrival)
  const messages = [
    twin.name.toLowerCase() !== arrival.character.name.toLowerCase() &&
      `This replaces ${cite(displayName(twin))}.`,
    reset.length > 0 && `Replacing sets ${withAnd(reset)} to ${AVERAGE_SCORE}.`,
    dropped.length > 0 && `Replacing drops the library’s ${firstFew(dropped, MOST_NAMED)}.`,
    lost.length > 0 && `Replacing also overwrites the library’s ${withAnd(lost)}.`,
  ]
  return [...warnings, ...messages.flatMap((message) => (message ? { where: '', message } : []))]
}

/** A replacement keeps what the import does not speak of, and a secret stays one. */
function eruptedAsFor(
  newcomer: Character,
  portrait: Portrait | null,
  replaced: Character | null,
): Character['eruptedAs'] {
  const [now, old] = [newcomer.eruptedAs, newcomer.erupted && replaced?.eruptedAs]
  if (!now && !old) return null
  return {
    name: now?.name || (old?.name ?? ''),
    portraitId: portrait?.id ?? old?.portraitId ?? null,
    secret: !!now?.secret || !!old?.secret,
  }
}

/** `Guard (2)`, or the first such name that is free. */
function numbered(name: string, taken: Set<string>, lastCopy: Map<string, number>): string {
  for (let copy = (lastCopy.get(name) ?? 1) + 1; ; copy++) {
    const candidate = numberedName(name, copy)
    lastCopy.set(name, copy)
    if (!taken.has(keyOf(candidate))) return candidate
  }
}

/**
 * The records that an import puts. A replaced character keeps its id, so encounters and notes still find it.
 * So does one who comes back from JSON or a campaign, and whom the encounters list among the `missing`.
 */
export function recordsFor(
  chosen: readonly (readonly [Arrival, OnDuplicate])[],
  library: readonly Character[],
  newId: () => string,
  missing: readonly Enlisted[] = [],
): CampaignRecord[] {
  const awaited = new Map(missing.toReversed().map(({ characterId, name }) => [characterId, keyOf(name)]))
  const taken = new Set(
    [...library, ...chosen.map(([{ character }]) => character)].map(({ name }) => keyOf(name)),
  )
  const lastCopy = new Map<string, number>()
  const pictures = new Map<Portrait, Portrait>()
  function copyOf(portrait: Portrait | null): Portrait | null {
    const picture = portrait && (pictures.get(portrait) ?? { ...portrait, id: newId() })
    if (portrait && picture) pictures.set(portrait, picture)
    return picture
  }
  const characters = chosen.flatMap(([arrival, onDuplicate]): Character[] => {
    const { character, twin, portrait } = arrival
    if (onDuplicate === 'skip') return []
    const replaces = twin && onDuplicate === 'replace'
    const picture = copyOf(portrait)
    const eruptedAs = eruptedAsFor(character, copyOf(arrival.eruptedPortrait), replaces ? twin : null)
    if (replaces)
      return [{ ...replacing(twin, arrival), eruptedAs, portraitId: picture?.id ?? twin.portraitId }]
    const clashes = twin && keyOf(twin.name) === keyOf(character.name)
    const name = clashes ? numbered(character.name, taken, lastCopy) : character.name
    // The name must agree too, since converted files number their ids alike.
    const returns =
      arrival.complete && awaited.get(character.id) === keyOf(name) && awaited.delete(character.id)
    return [
      {
        ...character,
        id: returns ? character.id : newId(),
        name,
        eruptedAs,
        portraitId: picture?.id ?? null,
      },
    ]
  })
  return [...characters, ...pictures.values()]
}
