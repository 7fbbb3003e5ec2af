import { displayName } from '@shared/rules/sheet'
import { bridge } from '../state/bridge'
import { campaign, watchCampaign } from '../state/campaign'
import { database, orNothing } from '../state/database'
import { notify } from '../state/notices'
import { useSaving } from '../state/saving'
import { refreshDesk } from './desk'

function showTitle(): void {
  const settings = campaign.get('settings', 'settings')
  const title = settings ? `${displayName(settings)} – Tarafore GM` : 'Tarafore GM'
  if (document.title !== title) document.title = title
}

export async function startUp(): Promise<void> {
  watchCampaign(showTitle)
  bridge.listen('campaign:replaced', () => void refreshDesk())
  bridge.listen('campaign:status', (status) => useSaving.setState(status))
  // The screen must never go on showing what the campaign does not hold.
  useSaving.subscribe(({ refusal }, before) => {
    if (refusal === null || before.refusal !== null) return
    notify(`That change could not be saved. ${refusal}`, 'problem')
    void refreshDesk()
  })
  void orNothing(() => database.open())
  await refreshDesk()
}
