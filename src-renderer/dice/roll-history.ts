import { pastRollSchema, verdictOf, type PastRoll } from '@shared/tray/history'
import { useEffect } from 'react'
import { create } from 'zustand'
import { useDesk } from '../state/desk'
import { orNothing } from '../state/or-nothing'
import { dropRoll, storedRolls, storeRoll } from './roll-database'
import { journalRoll, unjournalRoll } from '../state/journal'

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
  if (roll.outcomes.length > 0)
    journalRoll(roll.id, `${roll.title}: ${roll.outcomes.map(verdictOf).join(', ')}.`)

  void orNothing(() => storeRoll(key, roll, KEPT))
}

/** For a roll that has been undone. */
export function forgetRoll(id: string): void {
  unjournalRoll(id)
  const { key } = useDesk.getState()
  const known = useRolls.getState()
  const rolls = key === null ? undefined : known.get(key)
  if (key === null || !rolls) return
  useRolls.setState(
    new Map(known).set(
      key,
      rolls.filter((roll) => roll.id !== id),
    ),
    true,
  )
  void orNothing(() => dropRoll(id))
}

async function recall(key: string): Promise<void> {
  const rows = (await orNothing(() => storedRolls(key))) ?? []
  const stored = rows.flatMap((row) => pastRollSchema.safeParse(row).data ?? [])
  show(key, [...stored, ...(useRolls.getState().get(key) ?? [])])
}

export function usePastRolls(): PastRoll[] {
  const key = useDesk((desk) => desk.key)
  useEffect(() => {
    if (key !== null && !useRolls.getState().has(key)) void recall(key)
  }, [key])
  return useRolls((rolls) => (key === null ? undefined : rolls.get(key)) ?? NONE)
}
