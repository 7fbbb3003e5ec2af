import { create } from 'zustand'

export const NOTHING_HELD = { typed: '', files: [] as File[] }

/** What the open Import dialog holds. A drop or a paste opens it afresh, and must not lose this. */
export const inDialog = create(() => NOTHING_HELD)
