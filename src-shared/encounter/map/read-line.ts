import { LIMITS } from '../../limits'
import { counted, withAnd } from '../../numbers'
import { displayName } from '../../rules/sheet'
import { bordersBetween } from './geometry'
import {
  BORDER_KINDS,
  MOST_COVER,
  MOST_ZONES,
  type Border,
  type BorderKind,
  type Zone,
  type ZoneMap,
} from './state'

// A map as one typed line: `Yard - Floor -sight- Catwalk (cover 2); Floor -way- Office`.

export const MAP_LINE_HINT =
  'Join zones with “ - ”, or with “ -sight- ” (a drop, a river) or “ -way- ” (a door, a stair). Add “(cover 2)” to a zone, and start a branch with “;”.'

/** `notes` tell of what was read in a way that the GM may not have meant. An empty line is no map. */
export type MapReading =
  { map: ZoneMap | null; notes: string[]; problem?: never } | { problem: string; map?: never }

class Misread extends Error {}

function misread(problem: string): never {
  throw new Misread(problem)
}

/** A name in quotes is matched only so that nothing inside it is. */
const MARKS = /"(?:[^"]|"")*"|(?<branch>[;\n])| [-–—](?<kind>\p{L}+)(?:[ -]only)?[-–—] |(?<open> -+ |[–—])/giu
const COVER = /^(?<name>.*?) ?\( ?cover:? ?(?<cover>\d+) ?\)$/iu
const QUOTED = /^"((?:[^"]|"")*)"$/u

interface Mention {
  name: string
  cover?: number
  /** To the zone before; null at the start of a branch. */
  border: BorderKind | null
}

function nameIn(text: string): string {
  const quoted = QUOTED.exec(text)?.[1]
  if (quoted !== undefined) return quoted.replaceAll('""', '"').trim()
  const literal = 'If it is all one name, put it in "quotes".'
  if (/\bcover:? ?[-+−]?\d|\( ?cover\b|\( ?[-+−]?\d+ ?\)/iu.test(text))
    misread(`“${text}” seems to give cover, which is written after the name as “(cover 2)”. ${literal}`)
  if (/(^| )-|-( |$)/u.test(text))
    misread(`“${text}” has a stray dash. A border has a zone and a space on each side. ${literal}`)
  if (/[,>|]/u.test(text)) misread(`“${text}” seems to be several zones. Join them with “ - ”. ${literal}`)
  return text
}

function mentionOf(text: string, border: BorderKind | null): Mention {
  const { name: named = text, cover } = COVER.exec(text)?.groups ?? {}
  const name = nameIn(named)
  if (name === '') misread('A zone has no name. Every border needs a zone on each side.')
  if (name.length > LIMITS.nameLength) misread(`A zone’s name holds at most ${LIMITS.nameLength} characters.`)
  if (Number(cover) > MOST_COVER)
    misread(`${name} has cover ${cover}, and cover runs from 0 to ${MOST_COVER}.`)
  return { name, border, cover: cover === undefined ? undefined : Number(cover) }
}

function kindOf(word = 'open'): BorderKind {
  return (
    BORDER_KINDS.find((kind) => kind === word.toLowerCase()) ??
    misread(`“-${word}-” is no kind of border. Use “-sight-” or “-way-”, or a plain dash.`)
  )
}

function mentionsIn(line: string): Mention[] {
  const mentions: Mention[] = []
  const text = `${line.replace(/[^\S\n]+/gu, ' ')};`
  let start = 0
  let border: BorderKind | null = null
  for (const mark of text.matchAll(MARKS)) {
    const { branch, kind, open } = mark.groups ?? {}
    if (!branch && !kind && !open) continue
    const part = text.slice(start, mark.index).trim()
    if (part !== '' || border || !branch) mentions.push(mentionOf(part, border))
    start = mark.index + mark[0].length
    border = branch ? null : kindOf(kind)
  }
  return mentions
}

const keyOf = (name: string): string => name.normalize().trim().replace(/\s+/gu, ' ').toLowerCase()

/** One for each zone, in the order in which they first appear. */
function distinct(mentions: Mention[]): Map<string, Mention> {
  const zones = new Map<string, Mention>()
  for (const mention of mentions) {
    const first = zones.get(keyOf(mention.name)) ?? mention
    const cover = mention.cover ?? first.cover
    if ((first.cover ?? cover) !== cover)
      misread(`${first.name} is given both cover ${first.cover} and cover ${cover}.`)
    zones.set(keyOf(mention.name), { ...first, cover })
  }
  if (zones.size > MOST_ZONES) misread(`A map holds at most ${MOST_ZONES} zones, and this has ${zones.size}.`)
  return zones
}

function bordersOf(mentions: Mention[], zones: Zone[]): Border[] {
  const ids = new Map(zones.map(({ id, name }) => [keyOf(name), id]))
  const borders = new Map<string, Border>()
  for (const [place, { name, border: kind }] of mentions.entries()) {
    const before = mentions[place - 1]?.name ?? ''
    const [one, other] = [ids.get(keyOf(before)), ids.get(keyOf(name))]
    if (!kind || !one || !other) continue
    if (one === other) misread(`${name} cannot border itself.`)
    const key = [one, other].sort().join()
    if ((borders.get(key)?.kind ?? kind) !== kind)
      misread(`${before} and ${name} are given two kinds of border.`)
    borders.set(key, { between: [one, other], kind })
  }
  if (borders.size > LIMITS.listLength) misread(`A map holds at most ${LIMITS.listLength} borders.`)
  return [...borders.values()]
}

function doubtsAbout(map: ZoneMap): string[] {
  const [first, ...others] = map.zones
  if (!first) return []
  if (others.length === 0 && first.name.includes('-'))
    return [`“${first.name}” is one zone. For a border, put a space on each side of the dash.`]
  const apart = others.filter(({ id }) => bordersBetween(map, first.id, id, 'any') === Infinity)
  return apart.length > 0
    ? [`No border leads from ${first.name} to ${withAnd(apart.map(({ name }) => name))}.`]
    : []
}

function read(line: string, earlier: ZoneMap | null, newId: () => string): MapReading {
  if (line.length > LIMITS.textLength)
    misread(`The line holds at most ${counted(LIMITS.textLength, 'character')}.`)
  const mentions = mentionsIn(line)
  const typed = distinct(mentions)
  if (typed.size === 0) return { map: null, notes: [] }

  const old = new Map(earlier?.zones.map((zone) => [keyOf(zone.name), zone]))
  const lost = [...old].flatMap(([key, zone]) => (typed.has(key) ? [] : zone))
  const gained = [...typed].flatMap(([key, { name }]) => (old.has(key) ? [] : name))
  const renamed = lost.length === 1 && gained.length === 1 ? lost[0] : undefined
  const zones = [...typed].map(([key, { name, cover = 0 }]): Zone => {
    // The players have not seen a new name, even on an old zone.
    const zone = old.get(key) ?? {
      id: renamed?.id ?? newId(),
      shape: renamed?.shape ?? null,
      revealed: false,
    }
    return { ...zone, name, cover }
  })
  const map = { zones, borders: bordersOf(mentions, zones), pictureId: earlier?.pictureId ?? null }
  const renaming = renamed ? [`${displayName(renamed)} is now ${gained[0]}, with whoever stood there.`] : []
  return { map, notes: [...renaming, ...doubtsAbout(map)] }
}

/** Zones that the `earlier` map had keep their ids and shapes, and so whoever stands in them. */
export function readMapLine(line: string, earlier: ZoneMap | null, newId: () => string): MapReading {
  try {
    return read(line, earlier, newId)
  } catch (error) {
    if (error instanceof Misread) return { problem: error.message }
    throw error
  }
}
