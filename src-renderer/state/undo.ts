import { create } from 'zustand'

/** What Undo and Redo would do; null where there is nothing. */
export const useUndoLabels = create<{ undo: string | null; redo: string | null }>(() => ({
  undo: null,
  redo: null,
}))

export function undo(): void {}
export function redo(): void {}
