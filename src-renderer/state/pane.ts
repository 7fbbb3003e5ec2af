import type { PageKind } from '@shared/campaign/kinds'
import type { Topic } from '@shared/rules/modifiers'
import { create } from 'zustand'
import { campaign } from './campaign'
import { isCampaignOpen } from './desk'
import { closePanel, openPanel, usePanels } from './panels'
import { openRecord, useView } from './view'

/** An encounter needs the whole screen. */
type PaneRecord = { kind: Exclude<PageKind, 'encounter'>; id: string }
export type PaneSubject = PaneRecord | { kind: 'rules'; topic?: Topic }

/** What the side pane shows. Each request is a new object, so asking for the same again brings the focus to it. */
export const usePane = create<PaneSubject | null>(() => null)

export const showInPane = (subject: PaneSubject | null): void => usePane.setState(subject, true)

export const isInPane = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('.side-pane') !== null

/** In play, the GM must not lose the fight or the night's plan to a look at something else. */
export function isInPlay(): boolean {
  const { screen, encounterId } = useView.getState()
  if (screen !== 'encounters') return screen === 'table'
  return campaign.get('encounter', encounterId ?? '')?.fight?.over === false
}

/** Follows a link of any sort: into the pane when asked, in play, or from the pane itself; else to the record's screen. */
export function lookUp({ kind, id }: { kind: PageKind; id: string }, { beside = false } = {}): void {
  if (kind !== 'encounter' && (beside || isInPlay() || isInPane(document.activeElement)))
    showInPane({ kind, id })
  else openRecord(kind, id)
}

/** The pane would lie behind a dialog, and the welcome screen has none. Find anything closes as it opens the rules. */
export function openRules(topic?: Topic): void {
  if (isCampaignOpen() && !document.querySelector('.modal:not(.palette)'))
    showInPane({ kind: 'rules', topic })
  else openPanel('rules', { topic })
}

export function toggleRules(): void {
  if (usePanels.getState().open.some(({ name }) => name === 'rules')) closePanel('rules')
  else if (usePane.getState()?.kind === 'rules' && !document.querySelector('.modal')) showInPane(null)
  else openRules()
}
