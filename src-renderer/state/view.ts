import { create } from 'zustand'

export type Screen = 'characters' | 'encounters' | 'party' | 'notes' | 'settings'

/** Where the GM is. It is remembered for each campaign. */
export interface View {
  screen: Screen
  characterId: string | null
  encounterId: string | null
  noteId: string | null
}

export const FIRST_VIEW: View = { screen: 'characters', characterId: null, encounterId: null, noteId: null }

export const useView = create<View>(() => FIRST_VIEW)

export const goTo = (screen: Screen): void => useView.setState({ screen })
export const openCharacter = (characterId: string | null): void =>
  useView.setState({ screen: 'characters', characterId })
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
