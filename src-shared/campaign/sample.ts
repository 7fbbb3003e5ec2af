import { newSettings, type CampaignRecord } from './records'

export function sampleCampaign(): CampaignRecord[] {
  return [newSettings('Sample campaign')]
}
