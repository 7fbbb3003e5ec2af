import { changeSchema } from '../campaign/records'
import { idSchema } from '../limits'
import { call } from './call'

export const CAMPAIGN_CALLS = {
  /** Answers once the change is on the disk. */
  'campaign:change': call(changeSchema).returns(),
  'portrait:get': call(idSchema).returns<string | null>(),
}

export interface CampaignNews {
  'campaign:closed': null
}
