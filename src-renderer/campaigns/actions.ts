import type { Change } from '@shared/campaign/records'
import type { Result } from '@shared/ipc/contract'
import { bridge } from '../state/bridge'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { told, useDesk } from '../state/desk'
import { notify } from '../state/notices'
import { recallLog } from '../state/old-log'
import { forgetHistory } from '../state/undo'
import { openEncounter, useView } from '../state/view'
import { leaveField } from '../ui/keys'
import { refreshDesk } from './refresh-desk'

/** Shows the outcome of a call that may open another campaign, or fail to. */
async function show(ask: () => Promise<Result<boolean | null>>): Promise<boolean> {
  leaveField()
  const opened = await told(ask())
  await refreshDesk()
  return opened === true
}

async function showNew(ask: () => Promise<Result<boolean>>): Promise<boolean> {
  const made = await show(ask)
  if (made) forgetHistory(useDesk.getState().key)
  return made
}

export const newCampaign = (name: string, elsewhere: boolean): Promise<boolean> =>
  showNew(() => bridge.call('campaign:new', { name, elsewhere }))
export const openCampaign = (path: string): Promise<boolean> => show(() => bridge.call('campaign:open', path))
export const recoverCampaign = (backupId: string | null): Promise<boolean> =>
  showNew(() => bridge.call('campaign:recover', backupId))
export const closeCampaign = (): Promise<boolean> => show(() => bridge.call('campaign:close', null))

export async function pickCampaign(): Promise<void> {
  if (useDesk.getState().canPick) await show(() => bridge.call('campaign:pick', null))
  else await refreshDesk().then(() => useDesk.setState({ choosing: true }))
}

export async function openSample(): Promise<void> {
  if (await showNew(() => bridge.call('campaign:sample', null)))
    openEncounter(campaign.all('encounter')[0]?.id ?? null)
}

export async function saveCopy(): Promise<void> {
  const path = await told(bridge.call('campaign:copy', null))
  if (path) notify(`A copy is saved as ${path}`)
}

export async function saveElsewhere(): Promise<void> {
  const view = useView.getState()
  useDesk.setState({ moving: true })
  const moved = await showNew(() => bridge.call('campaign:move', null))
  useDesk.setState({ moving: false })
  if (!moved) return
  useView.setState(view)
  notify(`The campaign is now saved in ${useDesk.getState().path}`)
}

export function forgetFailure(): void {
  useDesk.setState({ failure: null })
  void bridge.call('campaign:forget-failure', null)
}

export const overwriteFile = (): Promise<unknown> => told(bridge.call('campaign:overwrite', null))

/** Makes the campaign what the file that replaced it holds, as a gesture that other computers will follow. */
export async function takeFilesVersion(backupId: string): Promise<void> {
  if (await restore(backupId, null, 'the file’s version')) await overwriteFile()
}

export const dismissWarning = (id: string): Promise<unknown> => told(bridge.call('campaign:dismiss', id))

/** Brings back these records of a backup, or with null all of it, as one gesture. */
export async function restore(id: string, ids: string[] | null, what: string): Promise<boolean> {
  const json = await told(bridge.call('backups:restoring', { id, ids }))
  if (json === undefined) return false
  const change = JSON.parse(json) as Change
  return recallLog([...change.put.map((record) => record.id), ...change.remove], () => {
    if (commit(`restore ${what}`, change, { unjournalled: true }))
      notify(`Restored ${what}. Undo takes it back.`)
  })
}
