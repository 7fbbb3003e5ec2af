import type { PastRoll } from '@shared/tray/history'
import { Dexie, type Collection } from 'dexie'

const database = new Dexie('rolls')
database.version(1).stores({ rolls: 'id, [campaign+at]' })
const rolls = database.table<PastRoll & { campaign: string }, string>('rolls')

const newestOf = (campaign: string): Collection =>
  rolls.where('[campaign+at]').between([campaign, 0], [campaign, Infinity]).reverse()

export const storedRolls = (campaign: string): Promise<unknown[]> => newestOf(campaign).toArray()

export async function storeRoll(campaign: string, roll: PastRoll, kept: number): Promise<void> {
  await rolls.put({ ...roll, campaign })
  await newestOf(campaign).offset(kept).delete()
}

export const dropRoll = (id: string): Promise<void> => rolls.delete(id)
