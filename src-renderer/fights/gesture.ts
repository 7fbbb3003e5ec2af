import type { Encounter } from '@shared/campaign/encounter'
import type { Command } from '@shared/encounter/commands'
import { forbidden, type Refusal } from '@shared/encounter/refusal'
import { fightChange } from '@shared/fights/fight-change'
import { outsidersObjection } from '@shared/fights/outsiders'
import { create } from 'zustand'
import { campaign } from '../state/campaign'
import { commit, type CommitOptions } from '../state/commit'
import { forgetWithCampaign } from '../state/per-campaign'
import { undoLabelOf } from './undo-label'

export interface Refused {
  encounterId: string
  command: Command
  refusal: Refusal
}

/** The last command that the engine turned down, until another is played. The runner shows it in place. */
export const useRefusal = create<{ refused: Refused | null }>(() => ({ refused: null }))

export const dismissRefusal = (): void => useRefusal.setState({ refused: null })
forgetWithCampaign(dismissRefusal)

/** Each keystroke in a field is played on the fight as it was before the first, so the log gets one line for all. */
let typing: { merge: string; base: Encounter; after: Encounter } | null = null

/** One “Do it anyway” overrules both, so both are told. */
function withObjection(refusal: Refusal | undefined, objection: string | null): Refusal | undefined {
  if (!objection || refusal?.kind === 'impossible') return refusal
  return forbidden(refusal ? `${refusal.reason} ${objection}` : objection)
}

/** Plays one command of a running fight as one undoable gesture. Returns whether the engine took it. */
export function play(encounterId: string, command: Command, options?: CommitOptions): boolean {
  const encounter = campaign.get('encounter', encounterId)
  if (!encounter?.fight) return false
  const merge = options?.merge
  const base =
    merge !== undefined && typing?.merge === merge && typing.after === encounter ? typing.base : encounter
  const played = fightChange(base, command)
  const refusal = withObjection(played.refusal, outsidersObjection(campaign, encounter.fight, command))
  useRefusal.setState({ refused: refusal ? { encounterId, command, refusal } : null })
  if (refusal || !played.change) return false
  typing = merge === undefined ? null : { merge, base, after: played.encounter }
  commit(undoLabelOf(encounter.fight, command), played.change, options)
  return true
}
