import type { CampaignReader } from '../campaign/records'
import { LIMITS } from '../limits'
import { numberedName } from '../numbered-name'
import { keyOf } from './links'

/** A link finds a note by its name, so one that the app writes is numbered where its name is taken. */
export function freeNoteName(campaign: CampaignReader, wanted: string): string {
  const taken = new Set(campaign.all('note').map(({ name }) => keyOf(name)))
  let name = wanted.slice(0, LIMITS.nameLength)
  for (let copy = 2; taken.has(keyOf(name)); copy++) name = numberedName(wanted, copy)
  return name
}
