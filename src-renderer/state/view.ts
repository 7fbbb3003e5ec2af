import type { View } from '@shared/view'
import { create } from 'zustand'

export type { View }
export type Screen = View['screen']

export const FIRST_VIEW: View = { screen: 'characters', characterId: null, encounterId: null, noteId: null }

export const useView = create<View>(() => FIRST_VIEW)

export const goTo = (screen: Screen): void => useView.setState({ screen })

/** Counts the times that a sheet was asked for, which may be the one already chosen. */
export const useSheetRequests = create(() => 0)

export function openCharacter(characterId: string | null): void {
  if (characterId !== null) useSheetRequests.setState((count) => count + 1, true)
  useView.setState({ screen: 'characters', characterId })
}

export const openEncounter = (encounterId: string | null): void =>
  useView.setState({ screen: 'encounters', encounterId })
export const openNote = (noteId: string | null): void => useView.setState({ screen: 'notes', noteId })

/** The record that a view shows; undefined on a screen that has no selection. */
export function selectedIn({ screen, characterId, encounterId, noteId }: View): string | null | undefined {
  return {
    characters: characterId,
    encounters: encounterId,
    notes: noteId,
    party: undefined,
    settings: undefined,
  }[screen]
}
