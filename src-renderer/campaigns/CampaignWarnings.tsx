export function CampaignWarnings(): null {
  return null
}
