import type { DeskView } from '@shared/ipc/campaign-calls'
import type { Result } from '@shared/ipc/contract'
import { create } from 'zustand'
import { bridge } from './bridge'
import { notify } from './notices'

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

export const isCampaignOpen = (): boolean => useDesk.getState().key !== null

/** Undefined where the call failed, which the GM is told. */
export async function told<T>(asked: Promise<Result<T>>): Promise<T | undefined> {
  const result = await asked
  if (!result.ok) notify(result.message, 'problem')
  return result.ok ? result.value : undefined
}

/** Never fails: the GM is told where there is no backup, and what follows can still be undone. */
export async function backUpNow(reason: 'asked' | 'import'): Promise<boolean> {
  return (await told(bridge.call('backups:make', reason))) !== undefined
}
