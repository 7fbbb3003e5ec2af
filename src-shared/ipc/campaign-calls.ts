import { z } from 'zod'
import { changeSchema, recordIdSchema, type CampaignRecord, type Kind } from '../campaign/records'
import type { ChangedField } from '../comparison/changed-fields'
import { idSchema, nameSchema } from '../limits'
import { viewSchema, type View } from '../view'
import { call } from './call'

export interface RecentCampaign {
  name: string
  path: string
  /** It did not open when it was last tried. */
  failed?: true
  /** It began as the sample campaign. */
  sample?: true
  /** The GM took it off the welcome screen. Only a host without file dialogs still offers it. */
  forgotten?: true
}

/** Something that the GM should know for as long as it lasts. */
export interface Warning {
  id: string
  kind: 'unsaved' | 'unwritten' | 'missing' | 'replaced' | 'unprotected' | 'news'
  text: string
  /** The other version that it speaks of. */
  backupId?: string
  /** It tells of a merge, which Undo reverses. */
  undoable?: true
}

/** One record, on both sides of a merge. */
export interface MergedStep {
  id: string
  before: CampaignRecord | undefined
  after: CampaignRecord | undefined
}

export interface SaveStatus {
  /** False while some change is in neither the journal nor the file. */
  safe: boolean
  warnings: Warning[]
}

export const BACKUP_REASONS = [
  'auto',
  'asked',
  'opened',
  'deletion',
  'import',
  'restore',
  'merge',
  'migration',
  'mine',
  'theirs',
  'last-saved',
] as const
export type BackupReason = (typeof BACKUP_REASONS)[number]

/** Another version of the campaign: a backup, or a sync tool's conflicted copy. */
export interface Backup {
  /** Its file's name. */
  id: string
  at: number
  reason: BackupReason | 'copy'
  bytes: number
}

export interface Difference {
  id: string
  kind: Kind
  name: string
  /** What has happened to the record since the backup. */
  since: 'deleted' | 'changed' | 'added'
  details: ChangedField[]
  /** The parts of the record that differ in more ways than `details` lists. */
  others?: string[]
  /** The lines of a character's history that restoring them brings back, and takes away. */
  history?: { restored: number; removed: number }
  /** The same for the relations that start from the record. */
  relations?: { restored: number; removed: number }
  /** Restoring this deleted character puts them back in the party. */
  rejoinsParty?: boolean
}

/** A file that would not open, and the ways back to its campaign. */
export interface Failure {
  path: string
  message: string
  ways: { backup: Backup | null; characters: number }[]
}

export interface OpenedCampaign {
  /** Stands for this file on this machine. */
  key: string
  path: string
  /** Every record but portraits and older log entries, as a JSON list: text crosses IPC far faster than objects. */
  records: string
  /** Rises with each merge. A change names the one that it was made on. */
  revision: number
  status: SaveStatus
  lastView: View | null
}

export interface DeskView {
  campaign: OpenedCampaign | null
  failure: Failure | null
  recent: RecentCampaign[]
  /** Whether the host has file dialogs. */
  canPick: boolean
}

/** Paths and file names are only ever looked up among those that the main process has offered. */
const offeredSchema = z.string().max(4096)
const keyedChangeSchema = changeSchema.extend({ key: idSchema.optional(), revision: z.int().optional() })

export const CAMPAIGN_CALLS = {
  'campaign:current': call(z.null()).returns<DeskView>(),
  /** The calls that may open another campaign answer whether they did. */
  'campaign:new': call(z.object({ name: nameSchema, elsewhere: z.boolean() })).returns<boolean>(),
  'campaign:sample': call(z.null()).returns<boolean>(),
  'campaign:pick': call(z.null()).returns<boolean>(),
  'campaign:open': call(offeredSchema).returns<boolean>(),
  /** Makes a new file from a backup of the one that failed; with null, from what is left of it. */
  'campaign:recover': call(offeredSchema.nullable()).returns<boolean>(),
  'campaign:forget-failure': call(z.null()).returns(),
  /** Takes a campaign off the lists until it is opened again. Its file and backups stay. */
  'campaign:forget': call(offeredSchema).returns(),
  /** Carries on in another file. */
  'campaign:move': call(z.null()).returns<boolean>(),
  /** The path of the copy; null where the GM cancelled. */
  'campaign:copy': call(z.null()).returns<string | null>(),
  'campaign:close': call(z.null()).returns(),
  /** True once the change is on the disk; false where it is held in memory only. `key` says for which campaign. */
  'campaign:change': call(keyedChangeSchema).returns<boolean>(),
  /** Writes the campaign in place of a file that is missing or was replaced. */
  'campaign:overwrite': call(z.null()).returns(),
  /** The steps of each merge since the last call, as a JSON list of lists. */
  'campaign:merges': call(z.null()).returns<string>(),
  'campaign:dismiss': call(offeredSchema).returns(),
  'campaign:view': call(z.object({ key: idSchema, view: viewSchema })).returns(),
  'portrait:get': call(idSchema).returns<string | null>(),
  /** Those of the ids that are log entries, as a JSON list. */
  'log:get': call(z.array(recordIdSchema)).returns<string>(),
  'backups:list': call(z.null()).returns<Backup[]>(),
  'backups:make': call(z.enum(['asked', 'import', 'restore'])).returns(),
  'backups:compare': call(offeredSchema).returns<Difference[]>(),
  /** The change, as JSON, that brings back these records or (with null) all. The window commits it. */
  'backups:restoring': call(
    z.object({ id: offeredSchema, ids: z.array(idSchema).nullable() }),
  ).returns<string>(),
}

export interface CampaignNews {
  /** The window's records are out of date, and it should ask for `campaign:current`. */
  'campaign:replaced': null
  'campaign:status': SaveStatus
  /** The file of this name is taking a while to open. It is done when `campaign:current` answers. */
  'campaign:opening': string
}
