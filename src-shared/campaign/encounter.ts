import { z } from 'zod'
import { eventSchema } from '../encounter/events'
import { crowdSchema, ORDERS, sideSchema, structureSchema } from '../encounter/fight'
import { zoneIdSchema, zoneMapSchema } from '../encounter/map/state'
import { countSchema, idSchema, LIMITS, listOf, nameSchema, textSchema } from '../limits'
import { savedFightSchema } from './saved-fight'

/** So many of one library character. It follows the library until the fight starts. */
const rosterEntrySchema = z.object({
  characterId: idSchema,
  /** The name when it was added, for when the character has been deleted. */
  name: nameSchema,
  count: countSchema.min(1).max(LIMITS.fighters),
  sideId: idSchema,
  /** Reinforcements wait for the GM's call, or for the round given. */
  arrives: z.union([z.enum(['start', 'called']), countSchema.min(1)]),
  sheathed: z.boolean(),
  /** These two are for extras and player characters. A named NPC's are the character's `secret` and `alias`. */
  hidden: z.boolean(),
  alias: nameSchema,
  /** Null, or a zone that the map does not have, is their side's first zone. */
  zoneId: zoneIdSchema,
})
export type RosterEntry = z.infer<typeof rosterEntrySchema>

export const encounterSchema = z.object({
  kind: z.literal('encounter'),
  id: idSchema,
  name: nameSchema,
  /** The GM's own. */
  notes: textSchema,
  order: z.enum(ORDERS),
  sides: listOf(sideSchema).min(1),
  roster: listOf(rosterEntrySchema),
  structures: listOf(structureSchema),
  crowds: listOf(crowdSchema).default([]),
  map: zoneMapSchema.nullable().default(null),
  /** Null until it starts. Read it with `fightOf`. */
  fight: savedFightSchema.nullable(),
  /** Its log entries have the ids `logId(id, 0)` up to this. */
  logLength: z.int().min(0),
})
export type Encounter = z.infer<typeof encounterSchema>

/** One gesture's events: a record of its own, so that a turn costs the same however long the log is. */
export const logEntrySchema = z.object({
  kind: z.literal('log'),
  id: z.string().min(1).max(130),
  encounterId: idSchema,
  round: z.int().min(0),
  /** What the fighters and structures in the events were called at the time. */
  names: z.array(z.object({ id: idSchema, name: z.string().max(300) })),
  /** Those of them whom the players could not see. */
  unseen: z.array(idSchema),
  /** Those of them who were in their erupted form as it began. */
  erupted: z.array(idSchema).optional(),
  events: z.array(eventSchema),
})
export type LogEntry = z.infer<typeof logEntrySchema>

export const logId = (encounterId: string, index: number): string => `${encounterId}/${index}`

/** The end of a log that is always at hand. The players' view looks no further back, and the window starts with no more. */
export const RECENT_ENTRIES = 40

/** Whether an entry is at that end of its log, told from ids alone, so that no entry need be read. */
export function isRecentEntry(id: string, exists: (id: string) => boolean): boolean {
  const slash = id.lastIndexOf('/')
  return !exists(logId(id.slice(0, slash), Number(id.slice(slash + 1)) + RECENT_ENTRIES))
}

export function newEncounter(id: string, fields: Partial<Encounter> = {}): Encounter {
  const sides = [
    { id: 'party', name: 'Party' },
    { id: 'foes', name: 'Foes' },
  ]
  const blank = {
    name: '',
    notes: '',
    sides,
    roster: [],
    structures: [],
    crowds: [],
    map: null,
    fight: null,
    logLength: 0,
  }
  return { ...blank, order: 'standard', ...fields, kind: 'encounter', id }
}

export function newRosterEntry(
  character: { id: string; name: string },
  sideId: string,
  fields: Partial<RosterEntry> = {},
): RosterEntry {
  const { id: characterId, name } = character
  return {
    characterId,
    name,
    count: 1,
    sideId,
    arrives: 'start',
    sheathed: false,
    hidden: false,
    alias: '',
    zoneId: null,
    ...fields,
  }
}

/** An encounter as it was prepared. */
export const withoutFight = (encounter: Encounter): Encounter => ({ ...encounter, fight: null, logLength: 0 })
