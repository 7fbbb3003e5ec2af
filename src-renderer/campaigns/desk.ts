import type { CampaignRecord } from '@shared/campaign/records'
import type { DeskView } from '@shared/ipc/campaign-calls'
import { create } from 'zustand'
import { loadCampaign } from '../state/campaign'
import { dismissPassingNotice, notify } from '../state/notices'
import { usePanels } from '../state/panels'
import { forgetCampaign } from '../state/per-campaign'
import { forgetPortraits } from '../state/portraits'
import { changesSent, saveInto } from '../state/saving'
import { loadView } from '../state/stored-view'
import { loadHistory } from '../state/undo'
import { holdRoll } from '../state/waiting-roll'
import { fontsLoaded } from '../ui/first-fonts'
import { askForDesk } from './asked-ahead'

interface DeskState extends Omit<DeskView, 'campaign'> {
  /** False until there is something to show. */
  ready: boolean
  /** Of the open campaign; null while there is none. */
  key: string | null
  path: string | null
  /** The list of campaigns stands in for the file dialog that the host lacks. */
  choosing: boolean
  /** The name of a file that is taking a while to open. */
  opening: string | null
  /** The campaign is being saved elsewhere, so another key does not mean another campaign. */
  moving: boolean
}

/** The campaign is shown without its fonts rather than wait longer for them. */
const FONT_WAIT_MS = 300

export const useDesk = create<DeskState>(() => ({
  ready: false,
  key: null,
  path: null,
  failure: null,
  recent: [],
  canPick: false,
  choosing: false,
  opening: null,
  moving: false,
}))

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
    // A copy of a campaign has the same characters, and must not get the other's roll.
    holdRoll(null)
    usePanels.setState({ open: [] })
    dismissPassingNotice()
    forgetPortraits()
    void loadHistory(key)
    loadView(campaign)
  }
  saveInto(campaign)
  loadCampaign(campaign ? (JSON.parse(campaign.records) as CampaignRecord[]) : [])
  useDesk.setState({ ...rest, key, path: campaign?.path ?? null })
  await Promise.race([fontsLoaded, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))])
  // By now the old campaign's screens have gone, and stored what they hold.
  if (forgets) forgetCampaign()
  useDesk.setState({ ready: true, opening: null })
}
