import type { Change } from '@shared/campaign/records'
import type { OpenedCampaign, SaveStatus } from '@shared/ipc/campaign-calls'
import { create } from 'zustand'
import { bridge } from './bridge'
import { showChange } from './campaign'

interface Saving extends SaveStatus {
  /** Changes that the main process has yet to answer for. */
  unanswered: number
  /** Why a change that is on the screen was not taken, until the screen has been put right. */
  refusal: string | null
}

export const useSaving = create<Saving>(() => ({
  unanswered: 0,
  refusal: null,
  safe: true,
  warnings: [],
}))

let sent = 0
let key: string | undefined
let revision: number | undefined

/** Changes name their campaign, so that one still on its way cannot land in the next. */
export function saveInto(campaign: OpenedCampaign | null): void {
  key = campaign?.key
  revision = campaign?.revision
  useSaving.setState({ refusal: null, ...(campaign?.status ?? { safe: true, warnings: [] }) })
}

/** Records asked for before this number last rose may lack a change. */
export const changesSent = (): number => sent

/** Shows a change at once, and sends it to be saved once that frame is painted. Answers whether it was taken. */
export async function save(change: Change): Promise<boolean> {
  sent++
  const answer = bridge.callAfterFrame('campaign:change', { ...change, key, revision })
  useSaving.setState(({ unanswered }) => ({ unanswered: unanswered + 1 }))
  showChange(change)
  const result = await answer
  useSaving.setState((saving) => ({
    unanswered: saving.unanswered - 1,
    refusal: result.ok ? saving.refusal : result.message,
  }))
  return result.ok
}
