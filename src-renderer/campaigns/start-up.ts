import { displayName } from '@shared/rules/sheet'
import { bridge } from '../state/bridge'
import { campaign, watchCampaign } from '../state/campaign'
import { refreshDesk } from './desk'

function showTitle(): void {
  const settings = campaign.get('settings', 'settings')
  const title = settings ? `${displayName(settings)} – Tarafore GM` : 'Tarafore GM'
  if (document.title !== title) document.title = title
}

export async function startUp(): Promise<void> {
  watchCampaign(showTitle)
  bridge.listen('campaign:replaced', () => void refreshDesk())
  await refreshDesk()
}
