import type { Region, Regions } from '@shared/pictures/region'
import { create } from 'zustand'

/** Where the GM has zoomed in. Every frame of a picture follows it, in the players' window too. It is not saved. */
export const useRegions = create<Regions>(() => ({}))

export function lookAt(file: string, region: Region | undefined): void {
  const others = Object.entries(useRegions.getState()).filter(([each]) => each !== file)
  useRegions.setState(Object.fromEntries(region ? [...others, [file, region]] : others), true)
}
