import { z } from 'zod'
import { ASKS } from '../encounter/fight'
import { idSchema, LIMITS, listOf, nameSchema } from '../limits'
import { DEFAULT_RULES, houseRulesSchema } from '../rules/house-rules'
import { archetypeSchema, GENRES } from './archetype'
import { armourySchema } from './armoury'
import { characterSchema } from './character'
import { encounterSchema, logEntrySchema } from './encounter'
import { historyEntrySchema } from './history'
import { journalLineSchema, nightSchema } from './night'
import { noteSchema } from './note'
import { pictureFolderSchema, pictureSchema } from './picture'
import { pinSchema } from './pin'
import { questionSchema } from './question'
import { relationSchema } from './relation'
import { sceneSchema } from './scene'
import { secretNameSchema } from './secret-name'
import { contestSchema, countdownSchema, timedEventSchema } from './tracks'

/** Every campaign has exactly one. */
const settingsSchema = z.object({
  kind: z.literal('settings'),
  id: z.literal('settings'),
  name: nameSchema,
  /** Orders the archetypes and picks quick NPCs' names. Null leaves each archetype its own. */
  genre: z.enum(GENRES).nullable().default(null),
  rules: houseRulesSchema,
  asks: z.enum(ASKS),
  /** Seconds since the campaign's first midnight. */
  clock: z.int().min(0),
  /** The saved party; null means every player character. */
  party: listOf(idSchema).nullable(),
})
export type Settings = z.infer<typeof settingsSchema>

export function newSettings(name: string): Settings {
  return {
    kind: 'settings',
    id: 'settings',
    name,
    genre: null,
    rules: DEFAULT_RULES,
    asks: 'nobody',
    clock: 8 * 3600,
    party: null,
  }
}

/** Never changed, only replaced under a new id, so that characters can share one and windows can cache it. */
export const portraitSchema = z.object({
  kind: z.literal('portrait'),
  id: idSchema,
  dataUrl: z
    .string()
    .max(LIMITS.portraitBytes)
    .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]*={0,2}$/, 'Not a PNG, JPEG or WebP picture'),
})
export type Portrait = z.infer<typeof portraitSchema>

export const recordSchema = z.discriminatedUnion('kind', [
  settingsSchema,
  characterSchema,
  portraitSchema,
  pictureSchema,
  pictureFolderSchema,
  pinSchema,
  encounterSchema,
  logEntrySchema,
  noteSchema,
  relationSchema,
  historyEntrySchema,
  armourySchema,
  archetypeSchema,
  secretNameSchema,
  sceneSchema,
  countdownSchema,
  timedEventSchema,
  contestSchema,
  nightSchema,
  journalLineSchema,
  questionSchema,
])
export type CampaignRecord = z.infer<typeof recordSchema>
export type Kind = CampaignRecord['kind']
export type RecordOf<K extends Kind> = Extract<CampaignRecord, { kind: K }>

/** A log entry's id is its encounter's and a number. */
export const recordIdSchema = z.string().max(130)

/** One gesture: records put and records removed. Ids are unique across kinds. */
export const changeSchema = z.object({ put: z.array(recordSchema), remove: z.array(recordIdSchema) })
export type Change = z.infer<typeof changeSchema>

/** Read access to a campaign, the same in both processes. The renderer's lacks portraits and may lack old log entries. */
export interface CampaignReader {
  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined
  all<K extends Kind>(kind: K): readonly RecordOf<K>[]
}
