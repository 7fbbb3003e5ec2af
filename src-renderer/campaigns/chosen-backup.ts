import { create } from 'zustand'

/** The backup being compared; null for the newest. A warning sets it before opening the browser. */
export const useChosenBackup = create<{ id: string | null }>(() => ({ id: null }))
