import { create } from 'zustand'

/** What the GM has typed into the open Import dialog. A drop or a paste opens it afresh, and must not lose this. */
export const typedText = create(() => '')
