import type { CampaignRecord } from '@shared/campaign/records'
import { loadCampaign } from '../state/campaign'
import { useDesk } from '../state/desk'
import { dismissPassingNotice, notify } from '../state/notices'
import { usePanels } from '../state/panels'
import { forgetCampaign } from '../state/per-campaign'
import { forgetPortraits } from '../state/portraits'
import { changesSent, saveInto } from '../state/saving'
import { loadView } from '../state/stored-view'
import { loadHistory } from '../state/undo'
import { fontsLoaded } from '../ui/first-fonts'
import { askForDesk } from './asked-ahead'
import { rememberMerges } from './merges'

/** The campaign is shown without its fonts rather than wait longer for them. */
const FONT_WAIT_MS = 300

/** Shows whatever the main process has open. */
export async function refreshDesk(): Promise<void> {
  const sent = changesSent()
  const result = await askForDesk()
  if (!result.ok) {
    useDesk.setState({ opening: null })
    return notify(result.message, 'problem')
  }
  if (sent !== changesSent()) return refreshDesk()

  const { campaign, ...rest } = result.value
  const key = campaign?.key ?? null
  const isAnother = key !== useDesk.getState().key
  const forgets = isAnother && !useDesk.getState().moving
  if (isAnother) {
    useDesk.setState({ ready: false, choosing: false })
    usePanels.setState({ open: [] })
    dismissPassingNotice()
    forgetPortraits()
    void loadHistory(key)
    loadView(campaign)
  }
  saveInto(campaign)
  loadCampaign(campaign ? (JSON.parse(campaign.records) as CampaignRecord[]) : [])
  useDesk.setState({ ...rest, key, path: campaign?.path ?? null })
  if (campaign?.revision) void rememberMerges()
  await Promise.race([fontsLoaded, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))])
  // By now the old campaign's screens have gone, and stored what they hold.
  if (forgets) forgetCampaign()
  useDesk.setState({ ready: true, opening: null })
}
