import type { Result } from '@shared/ipc'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { notify } from '../state/notices'
import { openEncounter } from '../state/view'
import { refreshDesk, useDesk } from './desk'

export const isCampaignOpen = (): boolean => useDesk.getState().key !== null

async function show(asked: Promise<Result<boolean | null>>): Promise<boolean> {
  const result = await asked
  if (!result.ok) notify(result.message, 'problem')
  if (!result.ok || result.value === false) return false
  await refreshDesk()
  return true
}

export const newCampaign = (name: string, elsewhere: boolean): Promise<boolean> =>
  show(bridge.call('campaign:new', { name, elsewhere }))
export const openCampaign = (path: string): Promise<boolean> => show(bridge.call('campaign:open', path))
export const pickCampaign = (): Promise<boolean> => show(bridge.call('campaign:pick', null))
export const closeCampaign = (): Promise<boolean> => show(bridge.call('campaign:close', null))

export async function openSample(): Promise<void> {
  if (await show(bridge.call('campaign:sample', null)))
    openEncounter(campaign.all('encounter')[0]?.id ?? null)
}

export async function saveCopy(): Promise<void> {}

export function backUpNow(reason: 'import'): Promise<void> {
  void reason
  return Promise.resolve()
}
