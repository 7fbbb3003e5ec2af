import { logId, type Encounter, type LogEntry } from '@shared/campaign/encounter'
import { logIds } from '@shared/campaign/log'
import { bridge } from './bridge'
import { campaign, letGoOf, showChange } from './campaign'
import { notify } from './notices'
import { changesSent } from './saving'
import { useView, type View } from './view'

// A fight's log grows with every turn, so the window holds only its end. The main process has them all.

/** From `first` up to, but without, `end`. */
export function letGoOfLog(encounterId: string, end: number): void {
  const ids: string[] = []
  for (let index = end - 1; campaign.get('log', logId(encounterId, index)); index--)
    ids.push(logId(encounterId, index))
  letGoOf(ids)
}

/**
 * Fetches those of `ids` that are log entries, and calls `then` while the window is sure to have them. A gesture that
 * removes or replaces old entries must be committed there, or Undo could not bring them back.
 */
export async function recallLog(ids: string[], then?: () => void): Promise<boolean> {
  const sent = changesSent()
  const result = await bridge.call('log:get', ids)
  if (!result.ok) {
    notify(`The fight’s log could not be read. ${result.message}`, 'problem')
    return false
  }
  if (sent !== changesSent()) return recallLog(ids, then)
  showChange({ put: JSON.parse(result.value) as LogEntry[], remove: [] })
  then?.()
  return true
}

/**
 * Gives `then` the encounter as it is once its whole log is at hand, and the ids of that log.
 * `view` is where the GM was on asking, and may have left since.
 */
export function withLog(
  { id, logLength }: Encounter,
  then: (encounter: Encounter, log: string[], view: View) => void,
): void {
  const view = useView.getState()
  void recallLog(logIds(id, 0, logLength), () => {
    const encounter = campaign.get('encounter', id)
    if (encounter) then(encounter, logIds(id, 0, encounter.logLength), view)
  })
}
