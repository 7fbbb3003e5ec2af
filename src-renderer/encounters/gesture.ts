import { fightChange } from '@shared/campaign/fight-change'
import type { Command } from '@shared/encounter/commands'
import type { Refusal } from '@shared/encounter/refusal'
import { create } from 'zustand'
import { campaign } from '../state/campaign'
import { commit, type CommitOptions } from '../state/commit'
import { undoLabelOf } from './undo-label'

export interface Refused {
  encounterId: string
  command: Command
  refusal: Refusal
}

/** The last command that the engine turned down, until another is played. The runner shows it in place. */
export const useRefusal = create<{ refused: Refused | null }>(() => ({ refused: null }))

export const dismissRefusal = (): void => useRefusal.setState({ refused: null })

/** Plays one command of a running fight as one undoable gesture. Returns whether the engine took it. */
export function play(encounterId: string, command: Command, options?: CommitOptions): boolean {
  const encounter = campaign.get('encounter', encounterId)
  if (!encounter?.fight) return false
  const { change, refusal } = fightChange(encounter, command)
  useRefusal.setState({ refused: refusal ? { encounterId, command, refusal } : null })
  if (change) commit(undoLabelOf(encounter.fight, command), change, options)
  return !refusal
}
