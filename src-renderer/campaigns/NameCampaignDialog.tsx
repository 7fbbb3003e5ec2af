export default function NameCampaignDialog(): null {
  return null
}
