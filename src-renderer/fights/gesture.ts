import { withRecords } from '@shared/campaign/lookups'
import type { CampaignRecord } from '@shared/campaign/records'
import { withAdded } from '@shared/campaign/with-added'
import type { Choices } from '@shared/encounter/actions'
import type { Command } from '@shared/encounter/commands'
import { forbidden, type Refusal } from '@shared/encounter/refusal'
import { fightOf } from '@shared/fights/current-fight'
import { fightChange, setUpChange } from '@shared/fights/fight-change'
import { outsidersObjection } from '@shared/fights/outsiders'
import { create } from 'zustand'
import { campaign } from '../state/campaign'
import { commit, type CommitOptions } from '../state/commit'
import { ignoreSecondClick } from '../state/double-click'
import { forgetWithCampaign } from '../state/per-campaign'
import { save } from '../state/saving'
import { undoLabelOf } from './undo-label'
import { bindLinks } from '@shared/notes/binding'
import { lineTonight } from '../state/journal'

export interface Refused {
  encounterId: string
  command: Command
  refusal: Refusal
}

/** The last command that the engine turned down, until another is played. The runner shows it in place. */
export const useRefusal = create<{ refused: Refused | null }>(() => ({ refused: null }))

export const dismissRefusal = (): void => useRefusal.setState({ refused: null })
forgetWithCampaign(dismissRefusal)

/**
 * Each keystroke in a field is played on the records as they were before the first, so the log gets one line for all.
 * `after` is what the last keystroke made of them.
 */
let typing: { merge: string; before: CampaignRecord[]; after: CampaignRecord[] } | null = null

function beforeTyping(merge: string | undefined): CampaignRecord[] {
  const goesOn =
    typing?.merge === merge && typing?.after.every((record) => campaign.find(record.id) === record)
  return (goesOn && typing?.before) || []
}

/** One “Do it anyway” overrules both, so both are told. */
function withObjection(refusal: Refusal | undefined, objection: string | null): Refusal | undefined {
  if (!objection || refusal?.kind === 'impossible') return refusal
  return forbidden(refusal ? `${refusal.reason} ${objection}` : objection)
}

interface PlayOptions extends CommitOptions {
  /** New records that the command refers to. */
  added?: CampaignRecord[]
}

/** Plays one command of a running fight as one undoable gesture. Returns whether the engine took it. */
export function play(
  encounterId: string,
  command: Command,
  { added = [], ...options }: PlayOptions = {},
): boolean {
  const { merge } = options
  const before = beforeTyping(merge)
  const base = withRecords(withAdded(campaign, added), before)
  const encounter = base.get('encounter', encounterId)
  const fight = encounter && fightOf(base, encounter)
  if (!fight) return false
  const played = fightChange(base, encounter, command)
  const refusal = withObjection(played.refusal, outsidersObjection(campaign, fight, command))
  useRefusal.setState({ refused: refusal ? { encounterId, command, refusal } : null })
  if (refusal || !played.change) return false

  // A character whom only an earlier keystroke changed goes back.
  const put = [
    ...new Map([...added, ...before, ...played.change.put].map((record) => [record.id, record])).values(),
  ]
  const replaced = put.flatMap(({ kind, id }) => (kind !== 'log' && base.get(kind, id)) || [])
  typing = merge === undefined ? null : { merge, before: replaced, after: put }
  ignoreSecondClick()
  const jotted =
    command.type === 'note' ? lineTonight({ about: 'jotting', text: bindLinks(command.text, campaign) }) : []
  return commit(undoLabelOf(fight, command), { put: [...put, ...jotted] }, options)
}

/** Saves a choice of target, weapon or style. It is no Undo step of its own. */
export function setUp(encounterId: string, fighterId: string, choices: Choices): void {
  const encounter = campaign.get('encounter', encounterId)
  dismissRefusal()
  if (encounter) void save({ put: [setUpChange(campaign, encounter, fighterId, choices)], remove: [] })
}
