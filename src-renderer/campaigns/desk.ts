import type { CampaignRecord } from '@shared/campaign/records'
import type { DeskView } from '@shared/ipc/campaign-calls'
import { create } from 'zustand'
import { bridge } from '../state/bridge'
import { loadCampaign } from '../state/campaign'
import { notify } from '../state/notices'

type DeskState = Omit<DeskView, 'campaign'> & { loaded: boolean; key: string | null }

export const useDesk = create<DeskState>(() => ({ loaded: false, key: null, recent: [], canPick: false }))

/** Shows whatever the main process has open. */
export async function refreshDesk(): Promise<void> {
  const result = await bridge.call('campaign:current', null)
  if (!result.ok) return notify(result.message, 'problem')
  const { campaign, ...rest } = result.value
  loadCampaign(campaign ? (JSON.parse(campaign.records) as CampaignRecord[]) : [])
  useDesk.setState({ ...rest, loaded: true, key: campaign?.key ?? null })
}
