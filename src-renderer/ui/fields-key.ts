import { createContext, useContext, useState, type DOMAttributes } from 'react'

export const FieldsKey = createContext(0)

/** The key for whatever on the sheet can be typed in, or keeps a state of its own. */
export const useFieldsKey = (): number => useContext(FieldsKey)

/**
 * One sheet is refilled for each character, which is far quicker than building it anew. But neither half a line nor
 * a field's own undo may pass to the next character, so leaving a sheet that was worked on changes its fields' key.
 */
export function useWorkedOn(characterId: string): { key: number; watch: DOMAttributes<HTMLElement> } {
  const [{ key, workedOn }, setFields] = useState({ key: 0, workedOn: null as string | null })
  if (workedOn !== null && workedOn !== characterId) setFields({ key: key + 1, workedOn: null })
  const note = (): void => {
    if (workedOn === null) setFields({ key, workedOn: characterId })
  }
  return { key, watch: { onFocusCapture: note, onKeyDownCapture: note, onClickCapture: note } }
}
