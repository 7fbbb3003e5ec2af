import { pastRollSchema, type PastRoll } from '@shared/tray/history'
import { useEffect } from 'react'
import { create } from 'zustand'
import { useDesk } from '../campaigns/desk'

const KEPT = 200
const NONE: PastRoll[] = []

/** Each campaign's rolls, newest first. The database only carries them over a restart, so its failures are ignored. */
const useRolls = create<ReadonlyMap<string, PastRoll[]>>(() => new Map())

function show(key: string, rolls: PastRoll[]): void {
  const known = useRolls.getState()
  const byId = new Map([...(known.get(key) ?? []), ...rolls].map((roll) => [roll.id, roll]))
  const newest = [...byId.values()].sort((one, other) => other.at - one.at).slice(0, KEPT)
  useRolls.setState(new Map(known).set(key, newest), true)
}

export function rememberRoll(roll: PastRoll): void {
  const { key } = useDesk.getState()
  if (key === null) return
  show(key, [roll])
  import('./roll-database').then(({ storeRoll }) => storeRoll(key, roll, KEPT)).catch(() => undefined)
}

async function recall(key: string): Promise<void> {
  const { storedRolls } = await import('./roll-database')
  const stored = (await storedRolls(key)).flatMap((row) => pastRollSchema.safeParse(row).data ?? [])
  show(key, [...stored, ...(useRolls.getState().get(key) ?? [])])
}

export function usePastRolls(): PastRoll[] {
  const key = useDesk((desk) => desk.key)
  useEffect(() => {
    if (key !== null && !useRolls.getState().has(key)) recall(key).catch(() => undefined)
  }, [key])
  return useRolls((rolls) => (key === null ? undefined : rolls.get(key)) ?? NONE)
}
