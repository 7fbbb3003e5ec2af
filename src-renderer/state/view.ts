import { PAGE_KINDS, pageOf, type PageKind } from '@shared/campaign/kinds'
import type { View } from '@shared/view'
import { create } from 'zustand'

export type { View }
export type Screen = View['screen']

export const FIRST_VIEW: View = { screen: 'characters', characterId: null, encounterId: null, noteId: null }

export const useView = create<View>(() => FIRST_VIEW)

export const goTo = (screen: Screen): void => useView.setState({ screen })

/** Counts the times that a sheet was asked for, which may be the one already chosen. */
export const useSheetRequests = create(() => 0)

/** Goes to a record's page, or with null to its screen with nothing selected. */
export function openRecord(kind: PageKind, id: string | null): void {
  const { screen, selection } = pageOf(kind)
  if (kind === 'character' && id !== null) useSheetRequests.setState((count) => count + 1, true)
  useView.setState({ screen, [selection]: id })
}

export const openCharacter = (id: string | null): void => openRecord('character', id)
export const openEncounter = (id: string | null): void => openRecord('encounter', id)
export const openNote = (id: string | null): void => openRecord('note', id)

/** The record that a view shows; undefined on a screen that has no selection. */
export function selectedIn(view: View): string | null | undefined {
  const page = PAGE_KINDS.map(pageOf).find(({ screen }) => screen === view.screen)
  return page && view[page.selection]
}
