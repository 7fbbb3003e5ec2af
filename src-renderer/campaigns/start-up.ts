import { displayName } from '@shared/rules/sheet'
import { bridge } from '../state/bridge'
import { campaign, watchCampaign } from '../state/campaign'
import { useDesk } from '../state/desk'
import { notify } from '../state/notices'
import { loadPreferences } from '../state/preferences'
import { useSaving } from '../state/saving'
import { refreshDesk } from './refresh-desk'

function showTitle(): void {
  const settings = campaign.get('settings', 'settings')
  const title = settings ? `${displayName(settings)} – Tarafore GM` : 'Tarafore GM'
  if (document.title !== title) document.title = title
}

/** Holds back the first attempt to leave while changes are in memory only. */
function guardUnsavedChanges(): void {
  let warned = false
  useSaving.subscribe(({ safe }) => (warned &&= !safe))
  window.addEventListener('beforeunload', (event) => {
    if (warned || useSaving.getState().safe) return
    warned = true
    event.preventDefault()
    // Chromium before 119 goes by this alone.
    event.returnValue = 'unsaved'
    notify('Your latest changes are not saved. Save elsewhere, or close again to lose them.', 'problem')
  })
}

export async function startUp(): Promise<void> {
  watchCampaign(showTitle)
  bridge.listen('campaign:replaced', () => void refreshDesk())
  bridge.listen('campaign:opening', (opening) => useDesk.setState({ opening }))
  bridge.listen('campaign:status', (status) => useSaving.setState(status))
  // The screen must never go on showing what the campaign does not hold.
  useSaving.subscribe(({ refusal }, before) => {
    if (refusal === null || before.refusal !== null) return
    notify(`That change could not be saved. ${refusal}`, 'problem')
    void refreshDesk()
  })

  guardUnsavedChanges()

  await Promise.all([loadPreferences(), refreshDesk()])
}
