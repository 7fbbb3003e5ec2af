import { z } from 'zod'
import { changeSchema } from '../campaign/records'
import { idSchema, nameSchema } from '../limits'
import { call } from './call'

export interface RecentCampaign {
  name: string
  path: string
}

export interface OpenedCampaign {
  /** Stands for this file on this machine. */
  key: string
  path: string
  /** Every record but the portraits, as a JSON list: text crosses IPC far faster than objects. */
  records: string
}

export interface DeskView {
  campaign: OpenedCampaign | null
  recent: RecentCampaign[]
  /** Whether the host has file dialogs. */
  canPick: boolean
}

export const CAMPAIGN_CALLS = {
  'campaign:current': call(z.null()).returns<DeskView>(),
  /** The calls that may open another campaign answer false where the GM cancelled. */
  'campaign:new': call(z.object({ name: nameSchema, elsewhere: z.boolean() })).returns<boolean>(),
  'campaign:sample': call(z.null()).returns<boolean>(),
  'campaign:pick': call(z.null()).returns<boolean>(),
  /** Takes only a path that the main process has offered. */
  'campaign:open': call(z.string().max(4096)).returns<boolean>(),
  'campaign:close': call(z.null()).returns(),
  /** Answers once the change is on the disk. */
  'campaign:change': call(changeSchema).returns(),
  'portrait:get': call(idSchema).returns<string | null>(),
}

export interface CampaignNews {
  /** The window's records are out of date, and it should ask for `campaign:current`. */
  'campaign:replaced': null
}
