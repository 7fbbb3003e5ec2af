import type { Change } from '@shared/campaign/records'
import type { SaveStatus } from '@shared/ipc/campaign-calls'
import { create } from 'zustand'
import { bridge } from './bridge'
import { showChange } from './campaign'

interface Saving extends SaveStatus {
  /** Of the campaign on the screen; null while there is none. */
  key: string | null
  /** Changes that the main process has yet to answer for. */
  unanswered: number
  /** Why a change that is on the screen was not taken, until the screen has been put right. */
  refusal: string | null
}

export const useSaving = create<Saving>(() => ({
  key: null,
  unanswered: 0,
  refusal: null,
  safe: true,
  warnings: [],
}))

let sent = 0

/** Records asked for before this number last rose may lack a change. */
export const changesSent = (): number => sent

/** Shows a change at once, and sends it to be saved. */
export function save(change: Change): void {
  const { key, unanswered } = useSaving.getState()
  sent++
  void bridge.call('campaign:change', { ...change, key: key ?? undefined }).then((result) =>
    useSaving.setState((saving) => ({
      unanswered: saving.unanswered - 1,
      refusal: result.ok ? saving.refusal : result.message,
    })),
  )
  useSaving.setState({ unanswered: unanswered + 1 })
  showChange(change)
}
