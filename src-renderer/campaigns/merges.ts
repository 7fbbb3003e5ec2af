import type { MergedStep } from '@shared/ipc/campaign-calls'
import { bridge } from '../state/bridge'
import { told, useDesk } from '../state/desk'
import { rememberSteps } from '../state/undo'

export const MERGE_LABEL = 'take in changes made elsewhere'

/** Gives Undo a gesture for each merge that the main process has made. */
export async function rememberMerges(): Promise<void> {
  const { key } = useDesk.getState()
  const json = await told(bridge.call('campaign:merges', null))
  if (json === undefined || key !== useDesk.getState().key) return
  for (const steps of JSON.parse(json) as MergedStep[][]) rememberSteps(MERGE_LABEL, steps)
}
